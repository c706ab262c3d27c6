#pragma once

#include "app/lesson/attempt.h"
#include "views/board/match_board.h"

#include <QTimer>

namespace zhanqi {

/// An exercise on the real board. It plays the other seats' moves itself.
class LessonBoard : public MatchBoard {
    Q_OBJECT

public:
    /// A diagram is seen close up, with its move drawn in, and takes any other legal move as well.
    enum class Use { Step, Diagram };

    explicit LessonBoard(Use use);

    /// The exercise must outlive its use here.
    void begin(const GameLook& look, const Exercise& exercise);
    /// It has acted out all that comes before the learner's turn, or their answer.
    bool isReady() const { return !isAnimating() && !reply_.isActive(); }
    void showSolution();

signals:
    /// The learner chose a legal move or a point that does not do the task. It is not played.
    void strayed();
    /// Each ply, once it has been acted out.
    void played(const zhanqi::Ply& ply);
    void solved();

private:
    std::vector<Move> legalMoves() const override { return attempt_->legalMoves(); }
    std::optional<Reason> play(const Move& move) override;
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override {
        return attempt_->awaitsLearner() ? MatchBoard::pickUp(grip) : std::nullopt;
    }
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override { tryMove(Move::place(point)); }
    void pick(Point point);
    void perform(const Move& move);
    void proceed();
    void ring(const std::vector<Point>& points);

    Use use_;
    const Exercise* exercise_ = nullptr;
    std::optional<Attempt> attempt_;
    bool hasMoved_ = false;
    QTimer reply_;
};

} // namespace zhanqi
