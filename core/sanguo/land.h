#pragma once

#include "core/sanguo/board.h"

#include <functional>

namespace zhanqi::sanguo {

/// A set of points of the field: a bitboard.
class Land {
public:
    static constexpr int kLongestReach = 4;

    /// The field within so many steps of a point of the board.
    static const Land& around(Point point, int reach);
    static const Land& wholeField();

    bool contains(Point point) const { return (*this & around(point, 0)) != Land(); }
    /// Sorted.
    std::vector<Point> points() const;
    int size() const {
        // The x86-64 baseline has no instruction for this, and the library's call is slow.
        std::uint64_t bytes = 0;
        for (std::uint64_t word : words_) {
            word -= word >> 1U & 0x5555555555555555U;
            word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
            bytes += (word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
        }
        return static_cast<int>(bytes * 0x0101010101010101U >> 56U);
    }

    Land operator|(const Land& other) const { return combined(other, std::bit_or()); }
    Land operator&(const Land& other) const { return combined(other, std::bit_and()); }
    Land operator-(const Land& other) const {
        return combined(other, [](std::uint64_t own, std::uint64_t others) { return own & ~others; });
    }
    bool operator==(const Land&) const = default;

private:
    Land combined(Land other, auto operation) const {
        for (std::size_t at = 0; at < words_.size(); ++at) {
            other.words_[at] = operation(words_[at], other.words_[at]);
        }
        return other;
    }

    using Table = std::array<std::array<Land, kLongestReach + 1>, kCellCount>;
    static const Table kAround;
    static const Land kWholeField;

    std::array<std::uint64_t, 4> words_{};
};

inline const Land& Land::around(Point point, int reach) {
    return kAround[point][reach];
}

inline const Land& Land::wholeField() {
    return kWholeField;
}

} // namespace zhanqi::sanguo
