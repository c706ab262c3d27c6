#pragma once

#include "core/siguo/learning/features.h"

#include <span>

namespace zhanqi::siguo {

inline constexpr int kRowWidth = 128;

/// The weights of one input or output of a QuantizedNetwork, or its hidden layer.
struct alignas(64) Row : std::array<std::int16_t, kRowWidth> {};

/// The arithmetic of a QuantizedNetwork. It is in integers that wrap round, so every set gives the same numbers.
struct Kernels {
    /// `start` plus the rows of the features.
    void (*sum)(const Row* rows, std::span<const Feature> features, const Row& start, Row& sum);
    /// That sum, rectified, times the factors.
    std::int32_t (*output)(const Row* rows, std::span<const Feature> features, const Row& start, const Row& factors);
};

const Kernels& portableKernels();
/// Null unless both the build and the processor have AVX2.
const Kernels* avx2Kernels();

inline const Kernels& fastestKernels() {
    return avx2Kernels() != nullptr ? *avx2Kernels() : portableKernels();
}

} // namespace zhanqi::siguo
