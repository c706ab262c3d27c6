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
        std::ranges::for_each(rows, [](Distances& row) { row.fill(kFar); });
        for (const Point from : pointsUpTo(Terrain::Camp)) {
            std::ranges::transform(fieldPoints(), rows[from].begin(),
                                   [from](Point to) { return static_cast<std::uint8_t>(distance(from, to)); });
        }
        return rows;
    }();
    return table;
}

/// std::min returns a reference, which keeps a loop from being vectorized.
std::uint8_t lesser(std::uint8_t a, std::uint8_t b) {
    return a < b ? a : b;
}

Distances nearestOf(const Field& field, Seat seat) {
    const std::vector<Distances>& table = distancesByPoint();
    // Point 0 is off the board, and far from everything.
    const auto rowOf = [&](PieceId piece) -> const Distances& {
        const Point point = field.point(piece);
        return table[point == kNoPoint ? 0 : point];
    };
    // Six rows to a pass, which the compiler vectorizes.
    Distances nearest = table[0];
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); piece += 6) {
        const std::array rows{&rowOf(piece),     &rowOf(piece + 1), &rowOf(piece + 2),
                              &rowOf(piece + 3), &rowOf(piece + 4), &rowOf(piece + 5)};
        for (std::size_t at = 0; at < nearest.size(); ++at) {
            const auto ofPair = [&](int first) { return lesser((*rows[first])[at], (*rows[first + 1])[at]); };
            nearest[at] = lesser(lesser(nearest[at], ofPair(0)), lesser(ofPair(2), ofPair(4)));
        }
    }
    return {nearest};
}

} // namespace

Territory::Territory(const Field& field)
    : nearest_{nearestOf(field, Wei), nearestOf(field, Shu), nearestOf(field, Wu)} {}

void Territory::update(const Field& field, Seat seat) {
    nearest_[seat] = nearestOf(field, seat);
}

std::array<int, kSeatCount> Territory::sizes() const {
    std::uint8_t wei = 0;
    std::uint8_t shu = 0;
    std::uint8_t wu = 0;
    for (std::size_t at = 0; at < nearest_[Wei].size(); ++at) {
        const auto holds = [&](Seat seat, Seat second, Seat third) {
            return nearest_[seat][at] < lesser(nearest_[second][at], nearest_[third][at]) ? 1 : 0;
        };
        wei += holds(Wei, Shu, Wu);
        shu += holds(Shu, Wu, Wei);
        wu += holds(Wu, Wei, Shu);
    }
    return {wei, shu, wu};
}

std::vector<std::pair<Point, Seat>> Territory::holdings() const {
    std::vector<std::pair<Point, Seat>> held;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        for (int at = 0; at < kFieldSize; ++at) {
            if (nearest_[seat][at] <
                lesser(nearest_[(seat + 1) % kSeatCount][at], nearest_[(seat + 2) % kSeatCount][at])) {
                held.emplace_back(fieldPoints()[at], seat);
            }
        }
    }
    std::ranges::sort(held);
    return held;
}

} // namespace zhanqi::sanguo
