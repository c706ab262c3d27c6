#include "core/gomoku/player/level_player.h"

#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/player/swap2.h"

namespace zhanqi::gomoku {

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    const ThreatBoard board = boardOf(rulesNamed(observation.rules), observation.snapshot);
    if (observation.legalMoves.front().isChoice()) {
        return {Move::take(betterColour(engine_, board, limits, stop))};
    }
    if (observation.snapshot.swapPending) {
        return {Move::place(openingStone(engine_, board, limits, stop).point)};
    }
    std::vector<Point> regretted(observation.regretted.size());
    std::ranges::transform(observation.regretted, regretted.begin(), &Move::to);
    const SearchResult result = engine_.think(board, limits, stop, regretted);
    return {Move::place(result.moves.front().point), result.nodes};
}

} // namespace zhanqi::gomoku
