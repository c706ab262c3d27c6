#pragma once

#include "core/game/referee.h"
#include "views/teaching/course.h"

namespace zhanqi {

/// One go at an exercise, under the real referee. An exercise hides nothing from the learner.
class Attempt {
public:
    /// Keeps the reference to the exercise.
    Attempt(const Game& game, const Exercise& exercise)
        : exercise_(&exercise), referee_(Referee::ofSketch(game, exercise.rules, exercise.pieces)) {}

    Snapshot view() const {
        Snapshot all = referee_.snapshot(kReferee);
        // The learner has the first seat.
        all.viewpoint = 0;
        return all;
    }
    const std::vector<Ply>& history() const { return referee_.history(); }
    bool isSolved() const { return history().size() == exercise_->line.size(); }
    bool awaitsLearner() const { return !isSolved() && history().size() % 2 == 0; }
    /// The learner's. Empty while a reply is due, and at the end.
    std::vector<Move> legalMoves() const { return awaitsLearner() ? referee_.legalMoves() : std::vector<Move>(); }
    std::optional<Reason> objection(const Move& move) const { return referee_.objection(move); }
    /// The moves that do the task, or else the reply. Requires that it is not solved.
    const std::vector<Move>& expected() const { return exercise_->line[history().size()]; }

    /// Requires one of the expected moves.
    void play(const Move& move) { referee_.play(move); }

private:
    const Exercise* exercise_;
    Referee referee_;
};

} // namespace zhanqi
