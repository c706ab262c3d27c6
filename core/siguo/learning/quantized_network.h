#pragma once

#include "core/siguo/learning/kernels.h"

#include <vector>

namespace zhanqi::siguo {

/// A Network whose weights are rounded to 16 bits, for those that a search runs at every node. Its hidden layer is
/// worked out a slice of kRowWidth units at a time.
template <int Inputs, int Outputs, int Slices = 1> struct QuantizedNetwork {
    static constexpr int kInputs = Inputs;
    static constexpr int kOutputs = Outputs;
    static constexpr int kWidth = Slices * kRowWidth;
    static constexpr std::size_t kRowsPerSlice = Inputs + Outputs;
    /// What a weight of 1 is stored as. It leaves room for a hidden unit to reach 32.
    static constexpr float kOne = 1024;
    using Layer = std::array<Row, Slices>;

    /// For each slice: a row for each input, then a row for each output.
    std::vector<Row> rows = std::vector<Row>(Slices * kRowsPerSlice);
    const Kernels* kernels = &fastestKernels();

    /// Sets `layer` to the hidden layer before it is rectified, with the features added to `start`.
    void sum(std::span<const Feature> features, const Layer& start, Layer& layer) const {
        for (int slice = 0; slice < Slices; ++slice) {
            kernels->sum(&rows[slice * kRowsPerSlice], features, start[slice], layer[slice]);
        }
    }

    /// An output of the layer that `sum` would give.
    float output(std::span<const Feature> features, const Layer& start, int number = 0) const {
        float total = 0;
        for (int slice = 0; slice < Slices; ++slice) {
            const Row* own = &rows[slice * kRowsPerSlice];
            total += static_cast<float>(kernels->output(own, features, start[slice], own[Inputs + number]));
        }
        return total / (kOne * kOne);
    }
};

} // namespace zhanqi::siguo
