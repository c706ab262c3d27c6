#include "core/game/player.h"

#include "core/game/random.h"

namespace zhanqi {

bool Partnership::isFirstOfSide(const Snapshot& snapshot, Seat seat) {
    return std::ranges::none_of(snapshot.seats.begin(), snapshot.seats.begin() + seat, [&](const SeatState& earlier) {
        return earlier.present && earlier.side == snapshot.seats[seat].side;
    });
}

Decision Partnership::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    return (isFirstOfSide(observation.snapshot, observation.seat) ? first_ : second_)
        ->choose(observation, limits, stop);
}

Decision RandomPlayer::choose(const Observation& observation, const SearchLimits& limits,
                              const std::stop_token& /*stop*/) const {
    return {Random(limits.seed, observation.history.size()).pick(observation.legalMoves), 1};
}

} // namespace zhanqi
