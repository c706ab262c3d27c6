#include "core/gomoku/grid.h"

#include <algorithm>
#include <charconv>

namespace zhanqi::gomoku {

Rules rulesNamed(std::string_view name) {
    if (name == "renju") {
        return Rules::Renju;
    }
    return name == "standard" ? Rules::Standard : Rules::Freestyle;
}

std::string nameOf(Point point) {
    return static_cast<char>('a' + xOf(point)) + std::to_string(yOf(point) + 1);
}

Point pointNamed(std::string_view name) {
    if (name.size() < 2) {
        return kNoPoint;
    }
    int row = 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), row);
    const bool wellFormed = error == std::errc() && end == name.data() + name.size() && row > 0;
    return wellFormed ? pointFromTop(name[0] - 'a', kLargestSize - row, kLargestSize) : kNoPoint;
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
