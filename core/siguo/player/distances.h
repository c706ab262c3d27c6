#pragma once

#include "core/siguo/board.h"

namespace zhanqi::siguo {

/// How far apart points are on an empty board, for a piece other than an Engineer.
class Distances {
public:
    static constexpr int kFarthest = 63;

    static const Distances& of(Rules rules);

    bool isOneMove(Point a, Point b) const { return moves_[a][b] == 1; }
    /// Two for each move and one for each link, since a long run is more often blocked than a short one.
    int span(Point a, Point b) const { return spans_[a][b]; }

private:
    explicit Distances(Rules rules);

    using Table = std::array<std::array<std::uint8_t, kPointCount>, kPointCount>;
    Table moves_{};
    Table spans_{};
};

} // namespace zhanqi::siguo
