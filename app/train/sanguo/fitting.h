#pragma once

#include "core/match/match.h"
#include "core/sanguo/player/weights.h"

namespace zhanqi::sanguo {

/// A number for each seat.
using Shares = std::array<double, kSeatCount>;

struct TrainingPosition {
    PositionFeatures features;
    std::array<bool, kSeatCount> isLeft;
};

struct TrainingGame {
    /// Those in which the next move was no attack, since a search stops only at such positions.
    std::vector<TrainingPosition> positions;
    /// Of the first place.
    Shares result{};
};

TrainingGame trainingGameOf(const Match& finished);

/// Fits the weights to the games' TD(λ) returns by Newton's method, with a pull towards the prior. Returns
/// the log-loss on who won, from before the fit.
double fit(WeightSet& weights, const WeightSet& prior, std::span<const TrainingGame> games);

} // namespace zhanqi::sanguo
