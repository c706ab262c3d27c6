#pragma once

#include "core/siguo/learning/kernels.h"

#include <vector>

namespace zhanqi::siguo {

/// A Network whose weights are rounded to 16 bits, for those that a search runs at every node.
template <int Inputs, int Outputs> struct QuantizedNetwork {
    static constexpr int kInputs = Inputs;
    static constexpr int kOutputs = Outputs;
    /// What a weight of 1 is stored as. It leaves room for a hidden unit to reach 32.
    static constexpr float kOne = 1024;

    /// A row for each input, then a row for each output.
    std::vector<Row> rows = std::vector<Row>(Inputs + Outputs);
    const Kernels* kernels = &fastestKernels();

    /// Sets `layer` to the hidden layer before it is rectified, with the features added to `start`.
    void sum(std::span<const Feature> features, const Row& start, Row& layer) const {
        kernels->sum(rows.data(), features, start, layer);
    }

    /// An output of the layer that `sum` would give.
    float output(std::span<const Feature> features, const Row& start, int number = 0) const {
        return static_cast<float>(kernels->output(rows.data(), features, start, rows[Inputs + number])) / (kOne * kOne);
    }
};

} // namespace zhanqi::siguo
