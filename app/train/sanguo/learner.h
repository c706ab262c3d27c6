#pragma once

#include "app/train/sanguo/training_game.h"
#include "app/train/shared/adam.h"
#include "core/game/random.h"

#include <deque>

namespace zhanqi::sanguo {

/// Random weights, from which learning can start.
Network freshNetwork(Random& random);

/// Fits a network to the latest games.
class Learner {
public:
    /// Keeps a reference to the network, and makes it a running mean of the weights that it learns.
    Learner(Network& network, std::uint64_t seed);

    /// Returns the mean squared error of the examples that it drew.
    double learn(std::span<const TrainingGame> games, float rate);

private:
    /// Returns the error.
    float addGradient(const Example& example);
    void fitSpreads(const TrainingGame& game);

    Network& mean_;
    Network learned_;
    Adam adam_;
    std::deque<Example> examples_;
    Random random_;
};

} // namespace zhanqi::sanguo
