#include "core/sanguo/board.h"

#include "core/game/point_name.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kSixths = 6;
constexpr int kPassEdge = -7;
constexpr int kBackRow = 12;

/// By sixths of a turn from Wei's pass.
constexpr auto kAreas = [] {
    std::array<std::array<Point, kArmySize>, kSixths> areas{};
    int place = 0;
    for (int r = kFieldRing + 1; r <= kBackRow; ++r) {
        for (int q = -kPassEdge - r; q >= kPassEdge; --q, ++place) {
            Hex hex{q, r};
            for (auto& area : areas) {
                area[place] = pointAt(hex);
                hex = hex.turned();
            }
        }
    }
    return areas;
}();

constexpr int areaIndex(Seat seat, bool inCamp) {
    return (2 * seat + (inCamp ? kSixths / 2 : 0)) % kSixths;
}

constexpr std::array<Site, kCellCount> surveySites() {
    std::array<Site, kCellCount> sites{};
    for (Point point = 0; point < kCellCount; ++point) {
        const int ring = hexOf(point).ring();
        if (ring <= kRimRing) {
            sites[point].terrain = ring == kRimRing ? Terrain::Rim : Terrain::Heart;
        } else {
            sites[point].terrain = ring <= kFieldRing ? Terrain::Field : Terrain::Off;
        }
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        for (const bool inCamp : {false, true}) {
            for (const Point point : kAreas[areaIndex(seat, inCamp)]) {
                sites[point] = {inCamp ? Terrain::Camp : Terrain::Pass, seat};
            }
        }
    }
    return sites;
}

} // namespace

constinit const std::array<Site, kCellCount> kSites = surveySites();

int directionBetween(Point from, Point to) {
    const Hex way{hexOf(to).q - hexOf(from).q, hexOf(to).r - hexOf(from).r};
    return from != to && (way.q == 0 || way.r == 0 || way.s() == 0) ? (to - from) / way.ring() : 0;
}

const std::array<Point, kArmySize>& placesOf(Seat seat, bool inCamp) {
    return kAreas[areaIndex(seat, inCamp)];
}

std::vector<Point> pointsUpTo(Terrain terrain) {
    std::vector<Point> points;
    for (Point point = 0; point < kCellCount; ++point) {
        if (kSites[point].terrain <= terrain) {
            points.push_back(point);
        }
    }
    return points;
}

std::string nameOf(Point point) {
    return pointNameOf({point % kStride - 1, point / kStride - 1});
}

Point pointNamed(std::string_view name) {
    const auto place = parsePointName(name);
    if (!place || place->column < 0 || place->column >= kStride - 1 || place->row >= kStride - 1) {
        return kNoPoint;
    }
    const Point point = (place->row + 1) * kStride + place->column + 1;
    return isOnBoard(point, true) ? point : kNoPoint;
}

} // namespace zhanqi::sanguo
