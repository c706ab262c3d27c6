#pragma once

#include "app/train/sanguo/training_game.h"

#include <span>

namespace zhanqi::sanguo {

/// Fits the weights to the games' TD(λ) returns by Newton's method, with a pull towards the prior. Returns the log-loss
/// on who won, from before the fit.
double fit(WeightSet& weights, const WeightSet& prior, std::span<const TrainingGame> games);

} // namespace zhanqi::sanguo
