#pragma once

#include "core/sanguo/army.h"

#include <algorithm>
#include <string>
#include <vector>

namespace zhanqi::sanguo {

/// Points are cells of a skewed square, with a margin all round so that a step never leaves it.
inline constexpr int kReach = 13;
inline constexpr int kStride = 2 * kReach + 1;
inline constexpr int kCellCount = kStride * kStride;
inline constexpr std::array<int, 6> kDirections{1, kStride, kStride - 1, -1, -kStride, 1 - kStride};
inline constexpr int kRimRing = 3;
inline constexpr int kFieldRing = 8;
inline constexpr int kFieldSize = 217;

/// Lattice coordinates, with the centre at 0.
struct Hex {
    int q = 0;
    int r = 0;

    constexpr int s() const { return -q - r; }
    constexpr int ring() const { return (std::max(q, -q) + std::max(r, -r) + std::max(s(), -s())) / 2; }
    /// A sixth of a turn anticlockwise.
    constexpr Hex turned() const { return {-r, -s()}; }
};

constexpr Point pointAt(Hex hex) {
    return (hex.r + kReach) * kStride + hex.q + kReach;
}

/// A table, since a search asks so often that the division shows.
inline constexpr auto kCoordinates = [] {
    std::array<std::array<std::int8_t, 2>, kCellCount> all{};
    for (Point point = 0; point < kCellCount; ++point) {
        all[point] = {static_cast<std::int8_t>(point % kStride - kReach),
                      static_cast<std::int8_t>(point / kStride - kReach)};
    }
    return all;
}();

constexpr Hex hexOf(Point point) {
    return {kCoordinates[point][0], kCoordinates[point][1]};
}

constexpr int distance(Point a, Point b) {
    return Hex{hexOf(a).q - hexOf(b).q, hexOf(a).r - hexOf(b).r}.ring();
}

/// One of kDirections, or 0 unless the points differ and lie on one line.
int directionBetween(Point from, Point to);

enum class Terrain : std::uint8_t { Heart, Rim, Field, Pass, Camp, Off };

struct Site {
    Terrain terrain = Terrain::Off;
    /// Of a pass or a camp.
    Seat owner = kNoSeat;
};

/// On the second board.
extern const std::array<Site, kCellCount> kSites;

inline bool isInPlain(Point point) {
    return kSites[point].terrain <= Terrain::Rim;
}

/// kNoSeat outside the passes.
inline Seat passOwner(Point point) {
    return kSites[point].terrain == Terrain::Pass ? kSites[point].owner : kNoSeat;
}

inline bool isOnBoard(Point point, bool withCamps) {
    return kSites[point].terrain <= (withCamps ? Terrain::Camp : Terrain::Pass);
}

/// In formation order.
const std::array<Point, kArmySize>& placesOf(Seat seat, bool inCamp);
/// Every point of the second board up to that terrain.
std::vector<Point> pointsUpTo(Terrain terrain);

std::string nameOf(Point point);
/// kNoPoint unless it is on the second board.
Point pointNamed(std::string_view name);

} // namespace zhanqi::sanguo
