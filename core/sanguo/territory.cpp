#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {
namespace {

using Distances = Territory::Distances;
constexpr std::uint8_t kFar = 255;

const std::vector<Point>& fieldPoints() {
    static const std::vector<Point> points = pointsUpTo(Terrain::Field);
    return points;
}

const std::vector<Distances>& distancesByPoint() {
    static const std::vector<Distances> table = [] {
        std::vector<Distances> rows(kCellCount);
        for (const Point from : pointsUpTo(Terrain::Camp)) {
            rows[from].fill(kFar);
            std::ranges::transform(fieldPoints(), rows[from].begin(),
                                   [from](Point to) { return static_cast<std::uint8_t>(distance(from, to)); });
        }
        return rows;
    }();
    return table;
}

Distances nearerOf(const Distances& a, const Distances& b) {
    Distances nearer;
    for (std::size_t at = 0; at < nearer.size(); ++at) {
        nearer[at] = a[at] < b[at] ? a[at] : b[at];
    }
    return nearer;
}

int countNearer(const Distances& own, const Distances& rival) {
    std::uint8_t count = 0;
    for (std::size_t at = 0; at < own.size(); ++at) {
        count += own[at] < rival[at] ? 1 : 0;
    }
    return count;
}

} // namespace

Territory::Territory(const Field& field) {
    const std::vector<Distances>& table = distancesByPoint();
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        Distances nearest;
        nearest.fill(kFar);
        for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
            if (field.point(piece) != kNoPoint) {
                nearest = nearerOf(nearest, table[field.point(piece)]);
            }
        }
        nearest_[seat] = nearest;
    }
}

Distances Territory::nearestRival(Seat seat) const {
    return nearerOf(nearest_[(seat + 1) % kSeatCount], nearest_[(seat + 2) % kSeatCount]);
}

std::array<int, kSeatCount> Territory::sizes() const {
    std::array<int, kSeatCount> held{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        held[seat] = countNearer(nearest_[seat], nearestRival(seat));
    }
    return held;
}

std::vector<std::pair<Point, Seat>> Territory::holdings() const {
    std::vector<std::pair<Point, Seat>> held;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Distances rival = nearestRival(seat);
        for (int at = 0; at < kFieldSize; ++at) {
            if (nearest_[seat][at] < rival[at]) {
                held.emplace_back(fieldPoints()[at], seat);
            }
        }
    }
    std::ranges::sort(held);
    return held;
}

int Territory::gain(Seat seat, Point point) const {
    const Distances rival = nearestRival(seat);
    return countNearer(nearerOf(nearest_[seat], distancesByPoint()[point]), rival) - countNearer(nearest_[seat], rival);
}

} // namespace zhanqi::sanguo
