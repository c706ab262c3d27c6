#pragma once

#include "app/lesson/attempt.h"
#include "views/board/match_board.h"

#include <QTimer>

namespace zhanqi {

/// An exercise on the real board. It plays the replies itself.
class LessonBoard : public MatchBoard {
    Q_OBJECT

public:
    LessonBoard();

    /// The exercise must outlive its use here.
    void begin(const GameLook& look, const Exercise& exercise);
    void showSolution();

signals:
    /// The learner chose a legal move that does not do the task. It is not played.
    void strayed();
    void played(const zhanqi::Ply& ply);
    void solved();

private:
    std::vector<Move> legalMoves() const override { return attempt_->legalMoves(); }
    std::optional<Reason> play(const Move& move) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override { tryMove(Move::place(point)); }

    void perform(const Move& move);

    std::optional<Attempt> attempt_;
    QTimer reply_;
};

} // namespace zhanqi
