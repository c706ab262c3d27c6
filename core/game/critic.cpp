#include "core/game/critic.h"

#include "core/game/game.h"

#include <cmath>

namespace zhanqi {

std::optional<ReviewedMove> Critic::compare(const Observation& known, const Move& played, const SearchLimits& limits,
                                            const std::stop_token& stop) const {
    const std::vector<Appraisal> moves =
        game_.analyse(known, {.limits = limits, .moves = 2, .played = played}, stop).moves;
    const auto own = std::ranges::find(moves, played, &Appraisal::move);
    if (own == moves.end() || moves.size() < 2) {
        return std::nullopt;
    }
    return ReviewedMove{.best = moves[own == moves.begin() ? 1 : 0], .played = *own};
}

double Critic::costOf(const ReviewedMove& move) const {
    return (move.best.score - move.played.score) / scale_.blunder;
}

ReviewedMove Critic::graded(const Observation& known, ReviewedMove comparison) const {
    comparison.best.score = roundedScore(comparison.best.score);
    comparison.played.score = roundedScore(comparison.played.score);
    comparison.stake = roundedScore(comparison.stake);
    explain(known, comparison);
    comparison.cost = roundedScore(costOf(comparison));
    if (comparison.cost <= 0) {
        comparison.best = comparison.played;
        comparison.theme.clear();
    }
    return comparison;
}

std::optional<ReviewedMove> Critic::judge(const Observation& known, const Move& played, double doubtedFrom,
                                          const std::stop_token& stop) const {
    std::optional<ReviewedMove> move;
    for (const std::int64_t nodes : {scale_.nodes, scale_.nodes * kSecondLook}) {
        if (move = compare(known, played, {.nodes = nodes}, stop); !move) {
            break;
        }
        move->nodes = nodes;
        move->isConfirmed = nodes > scale_.nodes;
        if (move = graded(known, *move); move->cost < doubtedFrom) {
            break;
        }
    }
    return move;
}

Appraisal answeredBy(const Move& move, const Appraisal& reply) {
    Appraisal appraisal{.move = move, .score = 1 - reply.score, .line = reply.line};
    appraisal.winIn = reply.winIn > 0 ? -reply.winIn - 1 : reply.winIn < 0 ? 1 - reply.winIn : 0;
    appraisal.line.insert(appraisal.line.begin(), move);
    return appraisal;
}

double roundedScore(double score) {
    return std::round(score * 10'000) / 10'000;
}

} // namespace zhanqi
