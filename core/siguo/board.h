#pragma once

#include "core/siguo/army.h"

#include <span>
#include <string>
#include <vector>

namespace zhanqi::siguo {

inline constexpr int kPointCount = 129;
inline constexpr int kGridSize = 17;
inline constexpr int kAreaRows = 6;
inline constexpr int kAreaColumns = 5;
inline constexpr int kAreaSize = kAreaRows * kAreaColumns;

enum Side : Seat { South, East, North, West };

enum class Terrain : std::uint8_t { Post, Camp, Headquarters };

/// Grid coordinates from 0: x from the left, y from the bottom.
struct Cell {
    int x = 0;
    int y = 0;
    bool operator==(const Cell&) const = default;
};

/// The cell after turning the board anticlockwise by a number of seats.
Cell turned(Cell cell, int quarterTurns);

/// Points 0–119 are the four areas, each in formation order; the centre nine follow. Rows and columns count from 0.
constexpr Point areaPoint(Seat seat, int row, int column) {
    return seat * kAreaSize + row * kAreaColumns + column;
}

/// kNoSeat in the centre.
constexpr Seat areaOf(Point point) {
    return point < kSeatCount * kAreaSize ? point / kAreaSize : kNoSeat;
}

/// Counted from the front row of the point's area.
constexpr int rowOf(Point point) {
    return point % kAreaSize / kAreaColumns;
}

constexpr std::array<Point, 2> headquartersOf(Seat seat) {
    return {areaPoint(seat, kAreaRows - 1, 1), areaPoint(seat, kAreaRows - 1, 3)};
}

struct Link {
    Point a = kNoPoint;
    Point b = kNoPoint;
    bool railway = false;
};

/// The fixed map: points, roads and railways.
class Board {
public:
    static const Board& get();

    Cell cell(Point point) const { return cells_[point]; }
    /// kNoPoint off the board.
    Point at(Cell cell) const;
    Terrain terrain(Point point) const { return terrain_[point]; }
    std::string name(Point point) const;
    Point named(std::string_view name) const;

    const std::vector<Link>& links() const { return links_; }
    std::span<const std::uint8_t> roads(Point point) const { return roads_[point]; }
    std::span<const std::uint8_t> rails(Point point) const { return rails_[point]; }
    /// By road or railway.
    std::span<const std::uint8_t> neighbours(Point point) const { return neighbours_[point]; }
    /// For two points joined by railway: the centre corner that an arc between them bends around, else kNoPoint.
    Point arcCorner(Point a, Point b) const;
    /// The 25 points that a seat sets up on, in formation order.
    const std::vector<Point>& places(Seat seat) const { return places_[seat]; }

private:
    Board();
    void addArea(Seat seat);
    void addCentre();
    void link(Point a, Point b, bool railway);

    template <class T> using PerPoint = std::array<T, kPointCount>;
    PerPoint<Cell> cells_{};
    PerPoint<Terrain> terrain_{};
    PerPoint<std::vector<std::uint8_t>> roads_;
    PerPoint<std::vector<std::uint8_t>> rails_;
    PerPoint<std::vector<std::uint8_t>> neighbours_;
    std::array<std::array<Point, kGridSize>, kGridSize> grid_{};
    std::array<std::vector<Point>, kSeatCount> places_;
    std::vector<Link> links_;
};

} // namespace zhanqi::siguo
