#include "core/siguo/board.h"

#include "core/game/point_name.h"

#include <cstdlib>

namespace zhanqi::siguo {
namespace {

constexpr int kLast = kGridSize - 1;
constexpr int kCentreLow = 6;
constexpr int kCentreHigh = 10;
constexpr int kRearRailwayRow = 4;

Terrain terrainAt(int row, int column) {
    const bool offCentre = column == 1 || column == 3;
    if ((offCentre && (row == 1 || row == 3)) || (row == 2 && column == 2)) {
        return Terrain::Camp;
    }
    return offCentre && row == kAreaRows - 1 ? Terrain::Headquarters : Terrain::Post;
}

bool isCentreLine(int coordinate) {
    return coordinate >= kCentreLow && coordinate <= kCentreHigh;
}

} // namespace

Cell turned(Cell cell, int quarterTurns) {
    for (int turn = 0; turn < (quarterTurns % kSeatCount + kSeatCount) % kSeatCount; ++turn) {
        cell = {kLast - cell.y, cell.x};
    }
    return cell;
}

const Board& Board::get() {
    static const Board board;
    return board;
}

Board::Board() {
    for (auto& column : grid_) {
        column.fill(kNoPoint);
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        addArea(seat);
    }
    addCentre();
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        for (int column = 0; column < kAreaColumns; column += 2) {
            link(areaPoint(seat, 0, column), at(turned({kCentreLow + column, kCentreLow}, seat)), true);
        }
        link(areaPoint(seat, 0, kAreaColumns - 1), areaPoint((seat + 1) % kSeatCount, 0, 0), true);
    }
}

void Board::addArea(Seat seat) {
    for (int row = 0; row < kAreaRows; ++row) {
        for (int column = 0; column < kAreaColumns; ++column) {
            const Point point = areaPoint(seat, row, column);
            cells_[point] = turned({kCentreLow + column, kCentreLow - 1 - row}, seat);
            grid_[cells_[point].x][cells_[point].y] = point;
            terrain_[point] = terrainAt(row, column);
            if (terrain_[point] != Terrain::Camp) {
                places_[seat].push_back(point);
            }
            if (column > 0) {
                link(point - 1, point, row == 0 || row == kRearRailwayRow);
            }
            if (row == 0) {
                continue;
            }
            link(point - kAreaColumns, point, row <= kRearRailwayRow && (column == 0 || column == kAreaColumns - 1));
            for (const int ahead : {column - 1, column + 1}) {
                if (ahead >= 0 && ahead < kAreaColumns &&
                    (terrain_[point] == Terrain::Camp || terrainAt(row - 1, ahead) == Terrain::Camp)) {
                    link(areaPoint(seat, row - 1, ahead), point, false);
                }
            }
        }
    }
}

void Board::addCentre() {
    Point point = kSeatCount * kAreaSize;
    for (int y = kCentreLow; y <= kCentreHigh; y += 2) {
        for (int x = kCentreLow; x <= kCentreHigh; x += 2, ++point) {
            cells_[point] = {x, y};
            grid_[x][y] = point;
            if (x > kCentreLow) {
                link(at({x - 2, y}), point, true);
            }
            if (y > kCentreLow) {
                link(at({x, y - 2}), point, true);
            }
        }
    }
}

void Board::link(Point a, Point b, bool railway) {
    links_.push_back({a, b, railway});
    for (auto* lists : {railway ? &rails_ : &roads_, &neighbours_}) {
        (*lists)[a].push_back(static_cast<std::uint8_t>(b));
        (*lists)[b].push_back(static_cast<std::uint8_t>(a));
    }
}

Point Board::at(Cell cell) const {
    return cell.x < 0 || cell.x > kLast || cell.y < 0 || cell.y > kLast ? kNoPoint : grid_[cell.x][cell.y];
}

std::string Board::name(Point point) const {
    return pointNameOf({cells_[point].x, cells_[point].y});
}

Point Board::named(std::string_view name) const {
    const auto place = parsePointName(name);
    return place ? at({place->column, place->row}) : kNoPoint;
}

Point Board::arcCorner(Point a, Point b) const {
    if (areaOf(a) == kNoSeat || areaOf(b) == kNoSeat || areaOf(a) == areaOf(b)) {
        return kNoPoint;
    }
    return isCentreLine(cells_[a].x) ? at({cells_[a].x, cells_[b].y}) : at({cells_[b].x, cells_[a].y});
}

} // namespace zhanqi::siguo
