#include "core/siguo/player/lure.h"

#include <queue>

namespace zhanqi::siguo {
namespace {

constexpr float kDiscount = 0.45F;
constexpr float kWaitForFriend = 0.35F;

} // namespace

Lure lureFor(Rank rank, const Field& field, const Stakes& stakes) {
    const Board& board = Board::get();
    std::array<Prospect, kPointCount> prospects{};
    // The worth of arriving on a point. Every move can be made in reverse, so it spreads out from the targets.
    std::priority_queue<std::pair<float, Point>> arrivals;
    for (Point point = 0; point < kPointCount; ++point) {
        if (!field.isEmpty(point) && field.canLand(stakes.seat(), point)) {
            prospects[point] = stakes.attack(rank, field.occupant(point));
            arrivals.emplace(prospects[point].gain, point);
        }
    }

    Lure lure{};
    const auto arrivalAt = [&](Point point) {
        const PieceId piece = field.occupant(point);
        if (board.terrain(point) == Terrain::Headquarters) {
            return 0.0F;
        }
        if (piece == kNoPiece) {
            return lure[point];
        }
        if (stakes.isEnemy(piece)) {
            return prospects[point].gain + prospects[point].attackerWins * lure[point];
        }
        return field.isFree(piece) ? kWaitForFriend * lure[point] : 0.0F;
    };
    std::bitset<kPointCount> spread;
    while (!arrivals.empty() && arrivals.top().first > 0) {
        const float worth = kDiscount * arrivals.top().first;
        const Point point = arrivals.top().second;
        arrivals.pop();
        if (spread[point]) {
            continue;
        }
        spread[point] = true;
        field.forEachReach(point, rank == Engineer, [&](Point from) {
            if (worth > lure[from]) {
                lure[from] = worth;
                arrivals.emplace(arrivalAt(from), from);
            }
        });
    }
    return lure;
}

} // namespace zhanqi::siguo
