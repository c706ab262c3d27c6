#pragma once

#include "core/siguo/board.h"

namespace zhanqi::siguo {

/// Whether a piece other than an Engineer may follow this path: one step, or a run with no more turns than the rules
/// allow.
bool isOrdinaryPath(Rules rules, std::span<const Point> path);

/// Every run that a piece other than an Engineer can make from each point of an empty board.
class Runs {
public:
    /// The runs from a point form a tree, stored in pre-order so that a blocked branch is skipped in one jump.
    struct Stop {
        std::uint8_t point = 0;
        /// This stop and all those beyond it.
        std::uint8_t branchSize = 1;
        std::uint8_t distance = 1;
    };

    static const Runs& of(Rules rules);
    std::span<const Stop> from(Point point) const { return stops_[point]; }

private:
    explicit Runs(Rules rules);
    void extend(Rules rules, std::vector<Point>& path);

    std::array<std::vector<Stop>, kPointCount> stops_;
};

} // namespace zhanqi::siguo
