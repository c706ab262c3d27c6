#pragma once

#include "core/gomoku/grid.h"

#include <bit>
#include <type_traits>
#include <utility>

namespace zhanqi::gomoku {

inline constexpr int kDirectionCount = 4;

/// Calls with each direction as a constant, which leaves far less arithmetic in the innermost loops.
template <class Visit> void forEachDirection(Visit visit) {
    visit(std::integral_constant<int, 0>());
    visit(std::integral_constant<int, 1>());
    visit(std::integral_constant<int, 2>());
    visit(std::integral_constant<int, 3>());
}

/// Calls with each direction and each offset along it but 0, all as constants.
template <int Reach, class Visit> void forEachInReach(Visit visit) {
    forEachDirection([&](auto direction) {
        [&]<int... Step>(std::integer_sequence<int, Step...>) {
            (visit(direction, std::integral_constant<int, Step - Reach + (Step < Reach ? 0 : 1)>()), ...);
        }(std::make_integer_sequence<int, 2 * Reach>());
    });
}

/// Every row, column and diagonal as a word, with the Colour of each of its points in two bits.
class Lines {
public:
    explicit Lines(const Grid& grid) {
        for (auto& words : words_) {
            words.fill(~std::uint64_t{0});
        }
        for (const Point point : grid.points()) {
            flip(point, Wall ^ grid.at(point));
        }
    }

    /// Puts a stone on an empty point, or takes it off again.
    void toggle(Point point, Colour colour) { flip(point, Empty ^ colour); }

    /// The point and `reach` more on either side of it, from the lowest bits up. Further points follow.
    std::uint64_t around(Point point, int direction, int reach) const {
        return words_[direction][lineOf(point, direction)] >> 2 * (placeOf(point, direction) - reach);
    }

    /// The same with a longer reach than the wall is wide: what lies beyond it is arbitrary.
    std::uint64_t farAround(Point point, int direction, int reach) const {
        return std::rotr(words_[direction][lineOf(point, direction)], 2 * (placeOf(point, direction) - reach));
    }

private:
    static int lineOf(unsigned point, int direction) {
        const unsigned row = point / kStride;
        const unsigned column = point % kStride;
        return static_cast<int>(std::array{row, column, column + kStride - row, column + row}[direction]);
    }

    static int placeOf(unsigned point, int direction) {
        return static_cast<int>(direction == 0 ? point % kStride : point / kStride);
    }

    void flip(Point point, std::uint64_t bits) {
        const auto flipAlong = [&](int way) { words_[way][lineOf(point, way)] ^= bits << 2 * placeOf(point, way); };
        flipAlong(0);
        flipAlong(1);
        flipAlong(2);
        flipAlong(3);
    }

    std::array<std::array<std::uint64_t, std::size_t{2} * kStride>, kDirectionCount> words_;
};

/// How many different things can lie within `reach` on one side of a point: stones and gaps, and then the wall.
constexpr int sideCount(int reach) {
    return reach < 0 ? 0 : 3 * sideCount(reach - 1) + 1;
}

/// Numbers those sides, by their bits in a line. Mirror images before and after a point have the same number.
template <int Reach> constexpr auto numberSides(bool before) {
    std::array<std::uint16_t, 1U << 2 * Reach> numbers{};
    for (unsigned bits = 0; bits < numbers.size(); ++bits) {
        unsigned weight = 1;
        for (int step = 0; step < Reach; ++step, weight *= 3) {
            const unsigned colour = bits >> 2 * (before ? Reach - 1 - step : step) & 3U;
            if (colour == Wall) {
                break;
            }
            numbers[bits] += (colour + 1) * weight;
        }
    }
    return numbers;
}

template <int Reach> inline constexpr auto kSidesBefore = numberSides<Reach>(true);
template <int Reach> inline constexpr auto kSidesAfter = numberSides<Reach>(false);

/// The numbers of the two sides of the point in the middle of a window, as Lines::around gives it.
template <int Reach> std::pair<unsigned, unsigned> sidesOf(std::uint64_t window) {
    constexpr std::uint64_t kMask = (1U << 2 * Reach) - 1;
    return {kSidesBefore<Reach>[window & kMask], kSidesAfter<Reach>[window >> 2 * (Reach + 1) & kMask]};
}

} // namespace zhanqi::gomoku
