#pragma once

#include "core/game/referee.h"
#include "views/teaching/course.h"

namespace zhanqi {

/// One go at an exercise, under the real referee.
class Attempt {
public:
    /// Keeps the reference to the exercise.
    Attempt(const Game& game, const Exercise& exercise);

    Snapshot view() const;
    Observation observation() const { return referee_.observe(learner_); }
    const std::vector<Ply>& history() const { return referee_.history(); }
    /// The moves that can come next in the exercise, whoever's they are. None at its end, or off its lines.
    std::vector<Move> expected() const;
    bool awaitsLearner() const { return !isActingOut() && referee_.turn() == learner_ && !expected().empty(); }
    /// The learner's. Empty while another's move is due, and at the end.
    std::vector<Move> legalMoves() const { return awaitsLearner() ? referee_.legalMoves() : std::vector<Move>(); }
    std::optional<Reason> objection(const Move& move) const { return referee_.objection(move); }

    /// Throws Refusal.
    void play(const Move& move) { referee_.play(move); }

private:
    std::size_t pliesBeforeTask() const { return exercise_->before.size() + exercise_->actedOut.size(); }
    bool isActingOut() const { return history().size() < pliesBeforeTask(); }

    const Exercise* exercise_;
    Referee referee_;
    Seat learner_ = 0;
};

} // namespace zhanqi
