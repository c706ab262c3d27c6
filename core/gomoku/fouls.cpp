#include "core/gomoku/fouls.h"

namespace zhanqi::gomoku {
namespace {

constexpr int kReach = 4;

/// Every foul needs two black stones within reach on each of two lines, or four on one.
bool isCrowded(const Grid& grid, Point point) {
    int pairs = 0;
    for (const int direction : kDirections) {
        int stones = 0;
        for (int offset = -kReach; offset <= kReach; ++offset) {
            stones += grid.at(point + offset * direction) == Black ? 1 : 0;
        }
        pairs += stones / 2;
    }
    return pairs >= 2;
}

/// Tries stones on its own copy of the board.
class Judge {
public:
    explicit Judge(const Grid& grid) : grid_(grid) {}

    std::optional<Foul> judge(Point point) {
        if (grid_.winningRow(point, Black)) {
            return std::nullopt;
        }
        for (const int direction : kDirections) {
            if (grid_.rowLength(point, Black, direction) > 5) {
                return Foul{point, GomokuCode::Overline, {grid_.rowThrough(point, Black, direction)}};
            }
        }
        grid_.set(point, Black);
        Foul foul{point, GomokuCode::DoubleFour, fours(point)};
        if (foul.lines.size() < 2) {
            foul = {point, GomokuCode::DoubleThree, threes(point)};
        }
        grid_.set(point, Empty);
        return foul.lines.size() < 2 ? std::nullopt : std::optional(foul);
    }

private:
    /// The first point past the row through `point`, going by `step`.
    Point beyond(Point point, int step) const { return grid_.rowThrough(point, Black, step).second + step; }

    bool makesFive(Point point, int direction) const {
        return grid_.at(point) == Empty && grid_.rowLength(point, Black, direction) == 5;
    }

    /// The stones of a row that one more stone, on `gap`, would make.
    Line stonesAround(Point gap, int direction) const {
        Line row = grid_.rowThrough(gap, Black, direction);
        row.first += row.first == gap ? direction : 0;
        row.second -= row.second == gap ? direction : 0;
        return row;
    }

    std::vector<Line> fours(Point point) const {
        std::vector<Line> found;
        for (const int direction : kDirections) {
            for (const Point gap : {beyond(point, direction), beyond(point, -direction)}) {
                // Both ends of an open four give the same four stones.
                if (makesFive(gap, direction) && std::ranges::count(found, stonesAround(gap, direction)) == 0) {
                    found.push_back(stonesAround(gap, direction));
                }
            }
        }
        return found;
    }

    bool makesStraightFour(Point gap, int direction) {
        if (grid_.at(gap) != Empty || grid_.rowLength(gap, Black, direction) != 4) {
            return false;
        }
        grid_.set(gap, Black);
        const bool straight =
            makesFive(beyond(gap, direction), direction) && makesFive(beyond(gap, -direction), direction);
        grid_.set(gap, Empty);
        return straight;
    }

    std::vector<Line> threes(Point point) {
        std::vector<std::pair<Point, int>> gaps;
        for (const int direction : kDirections) {
            for (const Point gap : {beyond(point, direction), beyond(point, -direction)}) {
                if (makesStraightFour(gap, direction)) {
                    gaps.emplace_back(gap, direction);
                }
            }
        }
        std::vector<Line> found;
        // One direction alone cannot foul, so its three need not be proved true.
        if (gaps.empty() || gaps.front().second == gaps.back().second) {
            return found;
        }
        int provedDirection = 0;
        for (const auto& [gap, direction] : gaps) {
            if (direction != provedDirection && !grid_.winningRow(gap, Black) && !judge(gap)) {
                provedDirection = direction;
                found.push_back(stonesAround(gap, direction));
            }
        }
        return found;
    }

    Grid grid_;
};

} // namespace

std::optional<Foul> foulAt(const Grid& grid, Point point) {
    return isCrowded(grid, point) ? Judge(grid).judge(point) : std::nullopt;
}

std::vector<Foul> allFouls(const Grid& grid, Colour colour) {
    std::vector<Foul> fouls;
    if (grid.hasFouls(colour)) {
        for (const Point point : grid.points()) {
            if (auto foul = grid.at(point) == Empty ? foulAt(grid, point) : std::nullopt) {
                fouls.push_back(std::move(*foul));
            }
        }
    }
    return fouls;
}

} // namespace zhanqi::gomoku
