#include "core/game/player.h"

#include "core/game/random.h"

namespace zhanqi {

Decision RandomPlayer::choose(const Observation& observation, const SearchLimits& limits,
                              const std::stop_token& /*stop*/) const {
    return {Random(limits.seed, observation.history.size()).pick(observation.legalMoves), 1};
}

} // namespace zhanqi
