#pragma once

#include "app/train/sanguo/self_play.h"
#include "core/sanguo/player/evaluation.h"

namespace zhanqi::sanguo {

/// One kingdom in one position.
struct Example {
    Inputs inputs;
    /// Its TD(λ) return.
    float merit = 0;
};

/// What was expected in one position.
struct Expectation {
    int output = 0;
    Merits merits{};
};

struct TrainingGame {
    std::vector<Example> examples;
    std::vector<Expectation> expectations;
    /// Of the first place, by seat.
    std::array<double, kSeatCount> shares{};
};

/// Each move is chosen by the evaluation alone, with some noise.
TrainingGame playTrainingGame(const Network& network, const SelfPlayStart& start);

} // namespace zhanqi::sanguo
