#pragma once

#include "core/gomoku/grid.h"
#include "core/gomoku/player/shapes.h"

namespace zhanqi::gomoku {

/// What a stone makes in all four directions together.
enum class Threat : std::uint8_t { None, OpenThree, DoubleThree, Four, FourAndThree, Unstoppable, Five };

/// A grid that keeps up to date what a stone of either colour would make on each empty point.
class ThreatBoard {
public:
    explicit ThreatBoard(const Grid& grid);

    const Grid& grid() const { return grid_; }
    const std::vector<Point>& points() const { return points_; }
    void place(Point point, Colour colour);
    void remove(Point point);

    /// Both are nothing on a point that is taken. A threat may be a foul.
    Threat threat(Point point, Colour colour) const { return ratings_[point][colour].threat; }
    int worth(Point point, Colour colour) const { return ratings_[point][colour].worth; }
    /// The number of points with that threat.
    int count(Colour colour, Threat threat) const { return counts_[colour][static_cast<int>(threat)]; }
    /// The worth of all points together.
    int prospects(Colour colour) const { return prospects_[colour]; }
    bool isFoul(Point point, Colour colour) const;

private:
    struct Rating {
        std::int16_t worth = 0;
        Threat threat = Threat::None;
        bool mayBeFoul = false;
    };

    void spread(Point point, Colour colour, int sign);
    void rate(Point point);
    Rating ratingOf(Point point, Colour colour) const;

    Grid grid_;
    std::vector<Point> points_;
    std::array<std::span<const Shape>, 2> shapes_;
    /// By point, colour and direction.
    std::array<std::array<std::array<std::uint16_t, 4>, 2>, kCellCount> keys_{};
    std::array<std::array<Rating, 2>, kCellCount> ratings_{};
    std::array<std::array<int, static_cast<int>(Threat::Five) + 1>, 2> counts_{};
    std::array<int, 2> prospects_{};
};

} // namespace zhanqi::gomoku
