#pragma once

#include "core/siguo/field.h"

#include <functional>

namespace zhanqi::siguo {

/// How many moves it takes to reach a goal from each point, while the other pieces stay where they are.
class Routes {
public:
    static constexpr int kNoRoute = 99;

    /// The nearest of the goals counts, whoever stands on it. Keeps the reference to the field.
    Routes(const Field& field, std::span<const Point> goals, bool forEngineer = false);
    Routes(const Field& field, Point goal, bool forEngineer = false) : Routes(field, {&goal, 1}, forEngineer) {}

    int movesFrom(Point point) const { return moves_[point]; }
    /// The fewest that a piece of those seats needs, of any that may be free to move.
    int movesOf(const std::function<bool(Seat)>& isOwner) const;
    /// Every point that a piece would pass, from its own to the goal. Empty if it has no route.
    std::vector<Point> pathFrom(Point point) const;

private:
    const Field& field_;
    bool forEngineer_;
    std::array<std::uint8_t, kPointCount> moves_{};
    std::array<std::uint8_t, kPointCount> nextStops_{};
};

/// To the points from which the Flag on that one can be attacked.
Routes routesToFlag(const Field& field, Point flag);

} // namespace zhanqi::siguo
