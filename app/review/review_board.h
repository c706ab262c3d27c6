#pragma once

#include "core/session/replay_line.h"
#include "views/board/match_board.h"

#include <QTimer>

namespace zhanqi {

/// The board of a review. It shows a line as its viewpoint saw it, with the marks of that time.
class ReviewBoard : public MatchBoard {
    Q_OBJECT

public:
    /// Keeps the reference.
    explicit ReviewBoard(ReplayLine& line);

    /// For the line's match and viewpoint.
    void setStage();
    /// Ends whatever the next three began.
    void clearSigns();
    /// These take a line of play from the position on show.
    void showFault(const std::vector<Move>& line);
    void playOut(const std::vector<Move>& plan);
    /// A legal move is then `tried`, and not played.
    void awaitTry();

signals:
    void tried(const zhanqi::Move& move);

private:
    std::vector<Move> legalMoves() const override { return awaitsTry_ ? line_.legalMoves() : std::vector<Move>(); }
    std::optional<Reason> play(const Move& move) override;
    std::optional<Observation> observation() const override { return line_.observation(); }
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override;

    void showPlace();
    void playNextOfPlan();

    ReplayLine& line_;
    bool awaitsTry_ = false;
    std::vector<Move> plan_;
    std::size_t planShown_ = 0;
    /// Those that have its numbers.
    std::vector<Move> numbered_;
    QTimer nextOfPlan_;
};

} // namespace zhanqi
