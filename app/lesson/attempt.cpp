#include "app/lesson/attempt.h"

namespace zhanqi {

Attempt::Attempt(const Game& game, const Exercise& exercise)
    : exercise_(&exercise), referee_(exercise.start ? Referee(game, *exercise.start)
                                                    : Referee::ofSketch(game, exercise.rules, exercise.pieces)) {
    for (const std::vector<Move>* moves : {&exercise.before, &exercise.actedOut}) {
        for (const Move& move : *moves) {
            referee_.play(move);
        }
    }
    learner_ = exercise.lines.empty() ? 0 : referee_.turn();
    referee_.rewind(exercise.before.size());
}

Snapshot Attempt::view() const {
    Snapshot seen = referee_.snapshot(exercise_->start ? Viewpoint(learner_) : kReferee);
    seen.viewpoint = learner_;
    return seen;
}

std::vector<Move> Attempt::expected() const {
    if (isActingOut()) {
        return {exercise_->actedOut[history().size() - exercise_->before.size()]};
    }
    const std::span<const Ply> played = std::span(history()).subspan(pliesBeforeTask());
    std::vector<Move> moves;
    for (const std::vector<Move>& line : exercise_->lines) {
        if (line.size() > played.size() &&
            std::ranges::equal(played, std::span(line).first(played.size()), {}, &Ply::move)) {
            moves.push_back(line[played.size()]);
        }
    }
    return moves;
}

} // namespace zhanqi
