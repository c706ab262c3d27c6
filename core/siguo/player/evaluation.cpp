#include "core/siguo/player/evaluation.h"

#include "core/search/portable_math.h"
#include "core/siguo/player/value_features.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

/// Both sides would rather play on than draw.
constexpr float kDrawUtility = 0.38F;
constexpr float kPaceUtility = 0.15F;
constexpr float kLargestValueLogit = 30;

} // namespace

Prospects Prospects::fromOutputs(const std::array<float, ValueNetwork::kOutputs>& outputs) {
    const float winOdds = portableExp(std::min(outputs[0], kLargestValueLogit));
    const float lossOdds = portableExp(std::min(outputs[1], kLargestValueLogit));
    const float sum = 1 + winOdds + lossOdds;
    return {winOdds / sum, lossOdds / sum, std::clamp(outputs[2], -1.0F, 1.0F)};
}

Prospects Prospects::fromResult(const State& state, int side) {
    const std::vector<Seat> winners = state.outcome()->winners;
    if (winners.empty()) {
        return {};
    }
    const Prospects won{.win = 1, .pace = 1};
    return state.field().side(winners.front()) == side ? won : won.ofOtherSide();
}

float Prospects::utility() const {
    return win + kDrawUtility * draw() + kPaceUtility * pace;
}

Prospects Prospects::earlier(int plies) const {
    Prospects before = *this;
    for (int ply = 0; ply < plies; ++ply) {
        before.pace *= kDiscount;
    }
    return before;
}

Prospects Evaluator::prospects(const Determinization& position, int side) {
    const Seat turn = position.state().turn();
    if (turn == kNoSeat) {
        return Prospects::fromResult(position.state(), side);
    }
    encodeValueFeatures(position, features_);
    ValueNetwork::Layer layer;
    network_.sum(features_, {}, layer);
    const Prospects ofMover = Prospects::fromOutputs(
        {network_.output({}, layer, 0), network_.output({}, layer, 1), network_.output({}, layer, 2)});
    return position.field().side(turn) == side ? ofMover : ofMover.ofOtherSide();
}

} // namespace zhanqi::siguo
