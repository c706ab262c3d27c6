#include "core/siguo/routes.h"

#include <algorithm>

namespace zhanqi::siguo {

Routes::Routes(const Field& field, std::span<const Point> goals, bool forEngineer)
    : field_(field), forEngineer_(forEngineer) {
    moves_.fill(kNoRoute);
    std::vector<Point> queue(goals.begin(), goals.end());
    for (const Point goal : goals) {
        moves_[goal] = 0;
    }
    // Breadth first from the goals, since every move can also be made the other way.
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point stop = queue[head];
        field.forEachReach(stop, forEngineer, [&](Point point) {
            if (moves_[point] == kNoRoute && Board::get().terrain(point) != Terrain::Headquarters) {
                moves_[point] = moves_[stop] + 1;
                nextStops_[point] = static_cast<std::uint8_t>(stop);
                if (field.isEmpty(point)) {
                    queue.push_back(point);
                }
            }
        });
    }
}

int Routes::movesOf(const std::function<bool(Seat)>& isOwner) const {
    int fewest = kNoRoute;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (field_.isFree(piece) && isOwner(seatOf(piece))) {
            fewest = std::min(fewest, movesFrom(field_.point(piece)));
        }
    }
    return fewest;
}

std::vector<Point> Routes::pathFrom(Point point) const {
    if (moves_[point] == kNoRoute) {
        return {};
    }
    std::vector<Point> path{point};
    for (; moves_[point] > 0; point = nextStops_[point]) {
        const std::vector<Point> leg = field_.route(point, nextStops_[point], forEngineer_);
        path.insert(path.end(), leg.begin() + 1, leg.end());
    }
    return path;
}

Routes routesToFlag(const Field& field, Point flag) {
    const auto beside = Board::get().neighbours(flag);
    return {field, std::vector<Point>(beside.begin(), beside.end())};
}

} // namespace zhanqi::siguo
