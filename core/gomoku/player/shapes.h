#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace zhanqi::gomoku {

/// What a stone makes along one line. Each is one stone short of the shape two places later: an open three can become
/// an open four, and a three only a four.
enum Shape : std::uint8_t { Nothing, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five, TooLong };

/// A line's key has a digit in base 3 for each of the five points on either side of the stone.
inline constexpr std::array<int, 10> kOffsets{-5, -4, -3, -2, -1, 1, 2, 3, 4, 5};
inline constexpr std::array<int, 10> kDigitWeights{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
enum Digit { Vacant, Own, Blocked };

/// The shape for each key.
std::span<const Shape> shapeTable(bool exactlyFive);

} // namespace zhanqi::gomoku
