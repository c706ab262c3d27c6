#include "core/puzzle/exercises.h"

#include "core/review/review.h"

namespace zhanqi {

std::vector<Puzzle> exercisesIn(const Match& match, Seat seat) {
    std::vector<Puzzle> exercises;
    const std::vector<Move> line = match.tree.mainLine();
    for (const ReviewedMove& move : storedReview(match)) {
        if (move.seat == seat && move.isConfirmed && move.isMistake() && move.best.move.type == Move::Type::Play) {
            exercises.push_back({.theme = std::string(kMistakeTheme),
                                 .match = match.withOnly(std::span(line).first(move.ply - 1)),
                                 .length = 1,
                                 .solution = {move.best.move},
                                 .mistake = move});
        }
    }
    return exercises;
}

std::optional<ReviewedMove> judgeSecondTry(const Critic& critic, const Observation& known, const ReviewedMove& first,
                                           const Move& move, const std::stop_token& stop) {
    if (move != first.played.move && move != first.best.move) {
        return critic.judge(known, move, ReviewedMove::kInaccuracy / 2, stop);
    }
    ReviewedMove again = move == first.played.move ? first : ReviewedMove{.best = first.best, .played = first.best};
    critic.explain(known, again);
    return again;
}

bool isImprovement(const ReviewedMove& second, const ReviewedMove& first) {
    return second.cost <= std::min(first.cost / 2, ReviewedMove::kInaccuracy);
}

} // namespace zhanqi
