#pragma once

#include "core/game/player.h"
#include "core/game/random.h"

#include <algorithm>

namespace zhanqi {

/// The legal move of the greatest merit, with ties broken by the seed. An only move, which may be a pass, is not
/// appraised.
Decision greedyChoice(const Observation& observation, const SearchLimits& limits, const auto& appraise) {
    std::vector<Move> moves = observation.legalMoves;
    if (moves.size() == 1) {
        return {moves.front()};
    }
    Random(limits.seed, observation.history.size()).shuffle(moves);
    std::vector<decltype(appraise(moves.front()))> merits(moves.size());
    std::ranges::transform(moves, merits.begin(), appraise);
    return {moves[std::ranges::max_element(merits) - merits.begin()], std::ssize(moves)};
}

} // namespace zhanqi
