#pragma once

#include "views/board/match_board.h"
#include "views/teaching/course.h"

#include <QTimer>

namespace zhanqi {

/// An exercise on the real board, under the real referee. It plays the replies itself.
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
    std::vector<Move> legalMoves() const override;
    std::optional<Reason> play(const Move& move) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override { tryMove(Move::place(point)); }

    bool awaitsLearner() const { return history_.size() < exercise_->line.size() && history_.size() % 2 == 0; }
    void perform(const Move& move);

    const Exercise* exercise_ = nullptr;
    std::unique_ptr<Position> position_;
    std::vector<Ply> history_;
    QTimer reply_;
};

} // namespace zhanqi
