#pragma once

#include "core/gomoku/network/network.h"

namespace zhanqi::gomoku {

/// A point's pattern in each direction. Its activation is the sum of their features, kept from 0 to 127.
using Patterns = std::array<std::uint16_t, kDirectionCount>;
/// The activations of all points, added up.
using Pool = std::array<std::int16_t, kChannels>;
using Summary = std::array<std::int16_t, kSummarySize>;

struct PatternChange {
    Patterns before;
    Patterns after;
};

/// A taste is cut to a byte by this shift before it weighs activations.
inline constexpr int kTasteShift = 4;

/// The network's arithmetic. Every set gives exactly the same numbers.
struct Kernels {
    void (*repool)(const std::int8_t* features, std::span<const PatternChange> changes, Pool& pool);
    void (*summarise)(const Head& head, const Pool& pool, Summary& summary);
    /// The appeal of each of `points`, whose patterns are looked up in `patterns`.
    void (*appraise)(const std::int8_t* features, const Head& head, const Summary& summary, const Patterns* patterns,
                     std::span<const std::int16_t> points, int* appeals);
};

const Kernels& portableKernels();
/// Null unless both the build and the processor have AVX2.
const Kernels* avx2Kernels();

inline const Kernels& fastestKernels() {
    return avx2Kernels() != nullptr ? *avx2Kernels() : portableKernels();
}

} // namespace zhanqi::gomoku
