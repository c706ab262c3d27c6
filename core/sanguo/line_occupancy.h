#pragma once

#include "core/sanguo/board.h"

#include <bit>

namespace zhanqi::sanguo {

/// Rotated bitboards: for each straight line, a bit for each point that is taken or off the board.
class LineOccupancy {
public:
    /// With every point off the board.
    LineOccupancy() {
        for (auto& ofAxis : lines_) {
            ofAxis.fill(~0U);
        }
    }

    /// Frees a point that is taken, and takes one that is free.
    void toggle(Point point) {
        const auto [q, r] = hexOf(point);
        lines_[0][r + kReach] ^= bitOf(q);
        lines_[1][q + kReach] ^= bitOf(r);
        lines_[2][q + r + kReach] ^= bitOf(r);
    }

    /// The first point after `from` that is taken or off the board, in each of kDirections.
    std::array<Point, kDirections.size()> obstaclesAround(Point from) const {
        const auto [q, r] = hexOf(from);
        const std::uint32_t row = lines_[0][r + kReach];
        const std::uint32_t column = lines_[1][q + kReach];
        const std::uint32_t diagonal = lines_[2][q + r + kReach];
        return {from + kDirections[0] * stepsUp(row, q),      from + kDirections[1] * stepsUp(column, r),
                from + kDirections[2] * stepsUp(diagonal, r), from + kDirections[3] * stepsDown(row, q),
                from + kDirections[4] * stepsDown(column, r), from + kDirections[5] * stepsDown(diagonal, r)};
    }
    /// The same in one of them, by its place there.
    Point obstacleFrom(Point from, int way) const {
        const auto [q, r] = hexOf(from);
        const int axis = way < kAxes ? way : way - kAxes;
        const std::uint32_t line = lines_[axis][(axis == 0 ? r : axis == 1 ? q : q + r) + kReach];
        const int place = axis == 0 ? q : r;
        return from + kDirections[way] * (way < kAxes ? stepsUp(line, place) : stepsDown(line, place));
    }

private:
    static constexpr int kAxes = 3;
    static constexpr int kBits = 32;

    static std::uint32_t bitOf(int place) { return 1U << static_cast<unsigned>(place + kReach); }
    static int stepsUp(std::uint32_t line, int place) {
        return 1 + std::countr_zero(line >> static_cast<unsigned>(place + kReach + 1));
    }
    static int stepsDown(std::uint32_t line, int place) {
        return 1 + std::countl_zero(line << static_cast<unsigned>(kBits - place - kReach));
    }

    /// By axis, in the order of kDirections.
    std::array<std::array<std::uint32_t, kStride>, kAxes> lines_{};
};

} // namespace zhanqi::sanguo
