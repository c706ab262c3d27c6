#pragma once

#include "core/gomoku/network/network.h"

namespace zhanqi::gomoku {

/// A point's pattern in each direction. Its activation is the sum of their embeddings, kept from 0 to 127.
using Patterns = std::array<std::uint16_t, kDirectionCount>;
/// The activations of all points, added up.
using Accumulator = std::array<std::int16_t, kChannels>;
using Trunk = std::array<std::int16_t, kTrunkSize>;

struct PatternChange {
    Patterns before;
    Patterns after;
};

/// A policy weight is cut to a byte by this shift before it weighs activations.
inline constexpr int kPolicyShift = 4;

/// The network's arithmetic. Every set gives exactly the same numbers.
struct Kernels {
    void (*accumulate)(const std::int8_t* embeddings, std::span<const PatternChange> changes, Accumulator& accumulator);
    void (*computeTrunk)(const Head& head, const Accumulator& accumulator, Trunk& trunk);
    /// The logit of each of `points`, whose patterns are looked up in `patterns`.
    void (*policyLogits)(const std::int8_t* embeddings, const Head& head, const Trunk& trunk, const Patterns* patterns,
                         std::span<const std::int16_t> points, int* logits);
};

const Kernels& portableKernels();
/// Null unless both the build and the processor have AVX2.
const Kernels* avx2Kernels();

inline const Kernels& fastestKernels() {
    return avx2Kernels() != nullptr ? *avx2Kernels() : portableKernels();
}

} // namespace zhanqi::gomoku
