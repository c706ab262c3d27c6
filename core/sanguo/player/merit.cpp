#include "core/sanguo/player/merit.h"

#include "core/sanguo/ranking.h"

namespace zhanqi::sanguo {

float meritOf(const State& state, Seat seat, float score) {
    constexpr float kPointOfLand = 0.1F;
    constexpr float kNetCapture = 0.04F;
    constexpr float kPlaceInFinishing = 0.01F;
    const State::Realm& realm = state.realm(seat);
    const int earliness = realm.finishedAs == 0 ? 0 : kSeatCount + 1 - realm.finishedAs;
    return score * (state.field().mode().mobile ? 1 : kPointOfLand) +
           kNetCapture * static_cast<float>(realm.netCaptures) + kPlaceInFinishing * static_cast<float>(earliness);
}

Merits finalMerits(const State& state) {
    const std::array<Standing, kSeatCount> standings = standingsOf(state);
    Merits merits{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Standing& standing = standings[seat];
        auto score = static_cast<float>(standing.score);
        if (state.ending() == AnyEnum(Ending::EnemiesDefeated)) {
            // As if it could go on undisturbed.
            score = static_cast<float>(state.field().mode().mobile ? standing.pieces : kFieldSize * 2 / 3);
        } else if (standing.counted > 0) {
            score /= kCountedRounds * kSeatCount;
        } else if (costOfTurn(state) > 0) {
            // A piece that is still out when the quiet spell ends counts half, or waiting for that would pay.
            score = static_cast<float>(standing.pieces + standing.home) / 2;
        }
        merits[seat] = state.isLeft(seat) ? meritOf(state, seat, score) : 0;
    }
    return merits;
}

float costOfTurn(const State& state) {
    // So little that the longest walk leaves a piece more than half of its worth.
    constexpr float kCost = 0.02F;
    return state.field().mode().mobile && state.rounds() == 0 ? kCost : 0;
}

} // namespace zhanqi::sanguo
