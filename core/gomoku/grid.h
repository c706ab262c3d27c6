#pragma once

#include "core/game/basics.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace zhanqi::gomoku {

enum class Rules : std::uint8_t { Freestyle, Standard, Renju };

Rules rulesNamed(std::string_view name);

/// Black and White are also the seats.
enum Colour : std::uint8_t { Black, White, Empty, Wall };

constexpr Colour other(Colour colour) {
    return colour == Black ? White : Black;
}

inline constexpr int kSmallestSize = 9;
inline constexpr int kLargestSize = 22;
inline constexpr int kRenjuSize = 15;

/// Points are numbered alike on every size of board, with a wall around it wide enough to look five points out.
inline constexpr int kMargin = 5;
inline constexpr int kStride = 32;
inline constexpr int kCellCount = kStride * kStride;
inline constexpr std::array<int, 4> kDirections{1, kStride, kStride + 1, kStride - 1};

/// From 0: x from the left, y from the bottom.
constexpr Point pointAt(int x, int y) {
    return (y + kMargin) * kStride + x + kMargin;
}

constexpr int xOf(Point point) {
    return point % kStride - kMargin;
}

constexpr int yOf(Point point) {
    return point / kStride - kMargin;
}

/// For coordinates from 0 at the top left, as files and engines count. kNoPoint off the board.
constexpr Point pointFromTop(int x, int y, int size) {
    return x < 0 || y < 0 || x >= size || y >= size ? kNoPoint : pointAt(x, size - 1 - y);
}

constexpr int yFromTop(Point point, int size) {
    return size - 1 - yOf(point);
}

std::string nameOf(Point point);
/// kNoPoint unless it is on the largest board.
Point pointNamed(std::string_view name);

/// The two ends of a row.
using Line = std::pair<Point, Point>;

/// The stones on a board, and what counts as a winning row.
class Grid {
public:
    Grid(Rules rules, int size);

    Rules rules() const { return rules_; }
    int size() const { return size_; }
    Colour at(Point point) const { return cells_[point]; }
    void set(Point point, Colour colour) { cells_[point] = colour; }
    std::vector<Point> points() const;

    bool needsExactlyFive(Colour colour) const {
        return rules_ == Rules::Standard || (rules_ == Rules::Renju && colour == Black);
    }

    bool hasFouls(Colour colour) const { return rules_ == Rules::Renju && colour == Black; }
    /// The unbroken row that a stone of this colour on `point` is, or would be, part of.
    Line rowThrough(Point point, Colour colour, int direction) const;
    int rowLength(Point point, Colour colour, int direction) const;
    std::optional<Line> winningRow(Point point, Colour colour) const;

private:
    Rules rules_;
    int size_;
    std::array<Colour, kCellCount> cells_{};
};

} // namespace zhanqi::gomoku
