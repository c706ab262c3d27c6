#include "core/siguo/player/distances.h"

#include "core/siguo/field.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

/// Breadth first, and never through a headquarters.
template <class ForEachNext> std::array<std::uint8_t, kPointCount> stepsFrom(Point start, ForEachNext forEachNext) {
    std::array<std::uint8_t, kPointCount> steps{};
    std::vector<Point> queue{start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point from = queue[head];
        forEachNext(from, [&](Point to) {
            if (to != start && steps[to] == 0) {
                steps[to] = steps[from] + 1;
                if (Board::get().terrain(to) != Terrain::Headquarters) {
                    queue.push_back(to);
                }
            }
        });
    }
    return steps;
}

} // namespace

const Distances& Distances::of(Rules rules) {
    static const Distances classic(Rules::Classic);
    static const Distances online(Rules::Online);
    return rules == Rules::Classic ? classic : online;
}

Distances::Distances(Rules rules) {
    const Field empty(rules, true);
    for (Point a = 0; a < kPointCount; ++a) {
        moves_[a] = stepsFrom(a, [&](Point from, auto visit) { empty.forEachReach(from, false, visit); });
        const auto links =
            stepsFrom(a, [](Point from, auto visit) { std::ranges::for_each(Board::get().neighbours(from), visit); });
        for (Point b = 0; b < kPointCount; ++b) {
            spans_[a][b] = static_cast<std::uint8_t>(std::min(2 * moves_[a][b] + links[b], kFarthest));
        }
    }
}

} // namespace zhanqi::siguo
