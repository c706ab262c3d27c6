#include "core/siguo/railway.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

Cell heading(Point from, Point to) {
    const Cell a = Board::get().cell(from);
    const Cell b = Board::get().cell(to);
    return {std::clamp(b.x - a.x, -1, 1), std::clamp(b.y - a.y, -1, 1)};
}

} // namespace

bool isOrdinaryPath(Rules rules, std::span<const Point> path) {
    int arcs = 0;
    int rightAngles = 0;
    Cell arriving;
    for (std::size_t at = 1; at < path.size(); ++at) {
        // An arc is entered heading for its corner and left heading away from it, as the side columns run.
        const Point corner = Board::get().arcCorner(path[at - 1], path[at]);
        const bool isArc = corner != kNoPoint;
        if (at > 1 && heading(path[at - 1], isArc ? corner : path[at]) != arriving) {
            ++rightAngles;
        }
        arriving = heading(isArc ? corner : path[at - 1], path[at]);
        arcs += isArc ? 1 : 0;
    }
    return rules == Rules::Classic ? rightAngles + arcs <= 1 : rightAngles == 0;
}

const Runs& Runs::of(Rules rules) {
    static const Runs classic(Rules::Classic);
    static const Runs online(Rules::Online);
    return rules == Rules::Classic ? classic : online;
}

Runs::Runs(Rules rules) {
    for (Point point = 0; point < kPointCount; ++point) {
        std::vector<Point> path{point};
        extend(rules, path);
    }
}

void Runs::extend(Rules rules, std::vector<Point>& path) {
    std::vector<Stop>& stops = stops_[path.front()];
    for (const std::uint8_t next : Board::get().rails(path.back())) {
        if (std::ranges::find(path, next) != path.end()) {
            continue;
        }
        path.push_back(next);
        if (isOrdinaryPath(rules, path)) {
            const std::size_t at = stops.size();
            stops.push_back({next, 1, static_cast<std::uint8_t>(path.size() - 1)});
            extend(rules, path);
            stops[at].branchSize = static_cast<std::uint8_t>(stops.size() - at);
        }
        path.pop_back();
    }
}

} // namespace zhanqi::siguo
