#pragma once

#include "views/board/board_view.h"

class QMenu;

namespace zhanqi {

/// A board on which moves are made. It asks which is meant where there are several ways to a point. Hidden pieces
/// can be marked.
class MatchBoard : public BoardView, protected BoardInput {
    Q_OBJECT

public:
    MatchBoard() { setInput(this); }

    /// It adds the piece's history and, with the deduction aid on, what a hidden piece can be and why.
    QString describe(Point point) const override;
    /// Fill it, and it opens beside the point. It goes away by itself.
    QMenu* menuAt(Point point);
    /// It is asked after a drop on a point that one move cannot reach, and gives false if it has nothing to offer.
    void setFarDropHandler(std::function<bool(Point from, Point to)> handler) { onFarDrop_ = std::move(handler); }

    /// What is offered about one point, under a title.
    struct PointCommands {
        QString title;
        std::vector<std::pair<QString, std::function<void()>>> commands;
    };
    /// A right click offers them, beside any marks.
    void setPointCommands(std::function<PointCommands(Point)> commands) { pointCommands_ = std::move(commands); }

signals:
    void refused(const zhanqi::Reason& reason);

protected:
    /// Empty unless the user may move now.
    virtual std::vector<Move> legalMoves() const = 0;
    /// Plays the move, or returns the rule against it.
    virtual std::optional<Reason> play(const Move& move) = 0;
    /// What the viewpoint knows, if it is a seat's.
    virtual std::optional<Observation> observation() const { return std::nullopt; }

    std::vector<Point> movablePieces() const override;
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    void rightClick(Point point) override;
    std::function<void()> actionOf(Point point, const QKeyEvent& key) override;
    /// kHiddenKind clears it. Here it lasts as long as the stage.
    virtual void setMark(Point origin, Kind mark);
    /// Where the hidden piece on that point started; kNoPoint if there is none.
    Point hiddenOrigin(Point point) const;
    /// What it means now to put a piece on that point: a plain move, or a choice that names it.
    Move placement(Point point) const;
    /// Says why if it is refused.
    bool tryMove(const Move& move);

private:
    void askWhichWay(const std::vector<Move>& ways);

    std::function<bool(Point, Point)> onFarDrop_;
    std::function<PointCommands(Point)> pointCommands_;
};

} // namespace zhanqi
