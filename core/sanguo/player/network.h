#pragma once

#include "core/sanguo/player/inputs.h"

namespace zhanqi::sanguo {

/// Expects a kingdom's final merit, by one hidden layer of rectified units.
struct Network {
    static constexpr int kWidth = 64;
    /// Aligned to a cache line.
    struct alignas(64) Layer : std::array<float, kWidth> {};

    /// A row for each input, and then one for each output.
    std::vector<Layer> rows = std::vector<Layer>(kInputCount + kOutputCount);
    /// For each output: the lead in merit that makes a kingdom e times as likely to win as another.
    std::array<float, kOutputCount> spreads{};

    /// Turns the hidden layer's sums for `before` into those for `after`. With no inputs they are all 0.
    void update(Layer& sums, const Inputs& before, const Inputs& after) const;
    float merit(const Layer& sums, const Inputs& inputs) const;
    bool operator==(const Network&) const = default;
};

} // namespace zhanqi::sanguo
