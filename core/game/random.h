#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace zhanqi {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same game everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// An independent stream for each pair, such as a match's seed and a move number.
    Random(std::uint64_t seed, std::uint64_t stream) : state_(Random(seed).next() ^ Random(~stream).next()) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// In [0, bound).
    int below(std::size_t bound) { return static_cast<int>(((next() >> 32U) * bound) >> 32U); }

    /// In [0, 1).
    float unit() { return static_cast<float>(next() >> 40U) / static_cast<float>(1U << 24U); }

    template <class Range> auto pick(const Range& range) { return range[below(std::size(range))]; }

    template <class Range> void shuffle(Range& range) {
        for (std::size_t left = std::size(range); left > 1; --left) {
            std::swap(range[left - 1], range[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace zhanqi
