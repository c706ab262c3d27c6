#pragma once

#include "core/gomoku/threats/lines.h"

namespace zhanqi::gomoku {

/// What a stone makes along one line. Up to Five, each is one stone short of the shape two places later: an open three
/// can become an open four, and a three only a four. Barred is an overline or two fours in a line, where they foul.
enum class Shape : std::uint8_t { Nothing, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five, Barred };

/// What a stone makes in all four directions together.
enum class Threat : std::uint8_t {
    None,
    Foul,
    OpenThree,
    DoubleThree,
    Four,
    /// With a three on another line, from which a further four can follow.
    LinkedFour,
    FourAndThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
};

inline constexpr int kThreatCount = static_cast<int>(Threat::Five) + 1;
/// Telling a five from an overline takes five points on either side.
inline constexpr int kShapeReach = 5;

/// A point's shapes: a byte for each direction, with Black's in its low half and White's in its high half.
using Shapes = std::uint32_t;

constexpr Shape shapeIn(Shapes shapes, int direction, Colour colour) {
    return static_cast<Shape>(shapes >> (8 * direction + 4 * colour) & 15U);
}

/// False where neither colour has an open three or more, so that there is no threat.
constexpr bool mayThreaten(Shapes shapes) {
    static_assert(static_cast<int>(Shape::OpenThree) == 4);
    return (shapes & 0xCCCCCCCCU) != 0;
}

/// The shapes and threats of one rule set. It only points to the tables, which last as long as the program.
class ShapeTable {
public:
    /// Built on first use.
    static ShapeTable of(Rules rules);

    /// `shapes` with one direction read afresh from a window of kShapeReach.
    Shapes updated(Shapes shapes, int direction, std::uint64_t window) const {
        const auto [before, after] = sidesOf<kShapeReach>(window);
        const Shapes both = pairs_[before * kSides + after];
        return (shapes & ~(0xFFU << 8 * direction)) | both << 8 * direction;
    }

    /// Only sure fouls are Threat::Foul. Whether two open threes foul depends on the rest of the board.
    Threat threat(Shapes shapes, Colour colour) const {
        const Shapes own = shapes >> 4 * colour & 0x0F0F0F0FU;
        return threats_[colour][(own | own >> 12U) & 0xFFFFU];
    }

private:
    static constexpr int kSides = sideCount(kShapeReach);
    struct Storage;

    explicit ShapeTable(const Storage& storage);

    const std::uint8_t* pairs_;
    std::array<const Threat*, 2> threats_;
};

} // namespace zhanqi::gomoku
