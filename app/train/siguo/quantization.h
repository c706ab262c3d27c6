#pragma once

#include "core/siguo/learning/network.h"
#include "core/siguo/learning/quantized_network.h"

#include <cmath>

namespace zhanqi::siguo {

/// The form in which a QuantizedNetwork is trained.
template <class Quantized> using Unquantized = Network<Quantized::kInputs, Quantized::kWidth, Quantized::kOutputs>;

/// The real weights that go with one of the quantized rows.
template <class Quantized> auto* weightsOf(auto& real, std::size_t row) {
    return real.row(row % Quantized::kRowsPerSlice) + row / Quantized::kRowsPerSlice * kRowWidth;
}

template <class Quantized> Unquantized<Quantized> unquantized(const Quantized& network) {
    Unquantized<Quantized> real;
    for (std::size_t row = 0; row < network.rows.size(); ++row) {
        std::ranges::transform(network.rows[row], weightsOf<Quantized>(real, row),
                               [](std::int16_t count) { return static_cast<float>(count) / Quantized::kOne; });
    }
    return real;
}

template <class Quantized> void quantize(const Unquantized<Quantized>& real, Quantized& network) {
    for (std::size_t row = 0; row < network.rows.size(); ++row) {
        const float* weights = weightsOf<Quantized>(real, row);
        for (int unit = 0; unit < kRowWidth; ++unit) {
            const float count = weights[unit] * Quantized::kOne;
            network.rows[row][unit] = static_cast<std::int16_t>(static_cast<int>(count + std::copysign(0.5F, count)));
        }
    }
}

} // namespace zhanqi::siguo
