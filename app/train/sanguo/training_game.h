#pragma once

#include "app/train/sanguo/self_play.h"
#include "core/sanguo/player/weights.h"

namespace zhanqi::sanguo {

/// A number for each seat.
using Shares = std::array<double, kSeatCount>;
/// A number for each feature of each seat.
using FeatureTable = std::array<std::array<float, Feature::Count>, kSeatCount>;

/// A position at which the mover's search would stop: no attack on it is worth making.
struct TrainingPosition {
    FeatureTable features{};
    /// Those, less their mean over the moves among which the last one was drawn by lot. Chance alone sets it, so
    /// whatever goes with it is its effect, and not that of something that the features miss.
    FeatureTable deviations{};
    Phases phases{};
    std::array<bool, kSeatCount> isLeft{};
};

struct TrainingGame {
    std::vector<TrainingPosition> positions;
    /// Of the first place.
    Shares result{};
};

/// Each move is drawn from the best few of a short search.
TrainingGame playTrainingGame(const Weights& weights, const SelfPlayStart& start);

} // namespace zhanqi::sanguo
