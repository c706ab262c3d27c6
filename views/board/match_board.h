#pragma once

#include "views/board/board_view.h"

class QMenu;

namespace zhanqi {

/// A board on which moves are made. It asks which is meant where there are several ways to a point.
class MatchBoard : public BoardView, protected BoardInput {
    Q_OBJECT

public:
    MatchBoard() { setInput(this); }

    /// It adds the piece's history and, with the deduction aid on, what a hidden piece can be and why.
    QString describe(Point point) const override;

signals:
    void refused(const zhanqi::Reason& reason);

protected:
    /// Empty unless the user may move now.
    virtual std::vector<Move> legalMoves() const = 0;
    /// Plays the move, or returns the rule against it.
    virtual std::optional<Reason> play(const Move& move) = 0;
    /// What the viewpoint knows, if it is a seat's.
    virtual std::optional<Observation> observation() const { return std::nullopt; }
    /// After a drop on a point that one move cannot reach. False if there is nothing to offer.
    virtual bool offerOtherWays(Point /*from*/, Point /*to*/) { return false; }

    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    /// Says why if it is refused.
    bool tryMove(const Move& move);
    /// Fill it, and it opens beside the point. It goes away by itself.
    QMenu* menuAt(Point point);

private:
    void askWhichWay(const std::vector<Move>& ways);
};

} // namespace zhanqi
