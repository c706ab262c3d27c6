#include "core/gomoku/grid.h"

#include "core/game/point_name.h"

#include <algorithm>

namespace zhanqi::gomoku {

Rules rulesNamed(std::string_view name) {
    if (name == "renju") {
        return Rules::Renju;
    }
    return name == "standard" ? Rules::Standard : Rules::Freestyle;
}

std::string nameOf(Point point) {
    return pointNameOf({xOf(point), yOf(point)});
}

Point pointNamed(std::string_view name) {
    const auto place = parsePointName(name);
    return place ? pointFromTop(place->column, kLargestSize - 1 - place->row, kLargestSize) : kNoPoint;
}

Grid::Grid(Rules rules, int size) : rules_(rules), size_(size) {
    cells_.fill(Wall);
    for (int y = 0; y < size; ++y) {
        std::fill_n(&cells_[pointAt(0, y)], size, Empty);
    }
}

std::vector<Point> Grid::points() const {
    std::vector<Point> all(static_cast<std::size_t>(size_) * size_);
    for (int index = 0; index < std::ssize(all); ++index) {
        all[index] = pointAt(index % size_, index / size_);
    }
    return all;
}

Line Grid::rowThrough(Point point, Colour colour, int direction) const {
    Line row{point, point};
    while (at(row.first - direction) == colour) {
        row.first -= direction;
    }
    while (at(row.second + direction) == colour) {
        row.second += direction;
    }
    return row;
}

int Grid::rowLength(Point point, Colour colour, int direction) const {
    const Line row = rowThrough(point, colour, direction);
    return (row.second - row.first) / direction + 1;
}

std::optional<Line> Grid::winningRow(Point point, Colour colour) const {
    for (const int direction : kDirections) {
        const int length = rowLength(point, colour, direction);
        if (length == 5 || (length > 5 && !needsExactlyFive(colour))) {
            return rowThrough(point, colour, direction);
        }
    }
    return std::nullopt;
}

} // namespace zhanqi::gomoku
