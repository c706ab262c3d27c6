#pragma once

#include "core/gomoku/grid.h"

namespace zhanqi::gomoku {

/// The rotations and reflections of a square are numbered by these bits, 0 being none. The axes change places first.
enum SymmetryBit { MirrorsAcross = 1, MirrorsUp = 2, SwapsAxes = 4 };
inline constexpr int kSymmetryCount = 8;

/// Across and up.
using Offset = std::pair<int, int>;

/// About the origin.
constexpr Offset imageOf(Offset offset, int symmetry) {
    const auto [x, y] = (symmetry & SwapsAxes) != 0 ? Offset(offset.second, offset.first) : offset;
    return {(symmetry & MirrorsAcross) != 0 ? -x : x, (symmetry & MirrorsUp) != 0 ? -y : y};
}

/// About the middle of a board. A point that is not on it stays where it is.
constexpr Point imageOf(Point point, int symmetry, int size) {
    if (point == kNoPoint || pointFromTop(xOf(point), yOf(point), size) == kNoPoint) {
        return point;
    }
    // In halves, since the middle of an even board is between points.
    const int last = size - 1;
    const auto [x, y] = imageOf({2 * xOf(point) - last, 2 * yOf(point) - last}, symmetry);
    return pointAt((x + last) / 2, (y + last) / 2);
}

/// Only the two quarter turns are not their own inverses.
constexpr int inverseOf(int symmetry) {
    const bool isQuarterTurn = symmetry == (SwapsAxes | MirrorsAcross) || symmetry == (SwapsAxes | MirrorsUp);
    return isQuarterTurn ? symmetry ^ (MirrorsAcross | MirrorsUp) : symmetry;
}

/// Those that leave every stone as it is, 0 first.
std::vector<int> symmetriesOf(const Grid& grid);

/// Of the points that those symmetries take to one another, the first alone; and none that they take to one of
/// `barred`.
std::vector<Point> distinctPoints(const Grid& grid, const std::vector<Point>& points,
                                  const std::vector<Point>& barred = {});

} // namespace zhanqi::gomoku
