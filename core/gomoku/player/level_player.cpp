#include "core/gomoku/player/level_player.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/player/swap2.h"
#include "core/gomoku/player/tournament_opening.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    if (isInOpening(observation.snapshot) && isTournamentRule(openingRuleOf(observation.options))) {
        return {chooseEntry(engine_, observation, limits, stop)};
    }
    const ThreatBoard board = boardOf(observation);
    if (observation.legalMoves.front().isChoice()) {
        return {take(betterColour(engine_, board, limits, stop))};
    }
    if (isInOpening(observation.snapshot)) {
        return {Move::place(openingStone(engine_, board, limits, stop).point)};
    }
    const auto* losing = observation.experience.get<LosingMoves>();
    const std::vector<Point> losingMoves = losing != nullptr ? losing->points : std::vector<Point>();
    std::vector<Point> leftOut = legalPoints(board);
    for (const Move& move : observation.legalMoves) {
        std::erase(leftOut, move.to);
    }
    const SearchResult result =
        engine_.think(board, limits, stop, {.avoided = losingMoves, .leftOut = leftOut, .onlyChooses = true});
    return {Move::place(result.moves.front().point), result.nodes};
}

} // namespace zhanqi::gomoku
