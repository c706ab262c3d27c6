#pragma once

#include "core/gomoku/threats/point_set.h"
#include "core/gomoku/threats/shapes.h"

namespace zhanqi::gomoku {

/// A position that keeps up to date what a stone of either colour would make on each empty point.
class ThreatBoard {
public:
    /// `recent` is the last stone played and the one before it, where they are known.
    ThreatBoard(const Grid& grid, Colour turn, std::array<Point, 2> recent = {kNoPoint, kNoPoint});

    const Grid& grid() const { return grid_; }
    Colour turn() const { return turn_; }
    int emptyCount() const { return emptyCount_; }
    int stoneCount() const { return grid_.size() * grid_.size() - emptyCount_; }
    /// Stands for the rules, the size, the stones and the turn.
    std::uint64_t key() const { return key_; }
    std::uint64_t keyAfter(Point point) const;

    /// Requires an empty point.
    void play(Point point);
    void undo();
    /// The moves since construction that are not undone.
    int moveCount() const { return moveCount_; }
    Point move(int index) const { return frames_[index].point; }
    /// The last stone played for 0, and the one before it for 1. May be kNoPoint.
    Point recent(int age) const { return age < moveCount_ ? move(moveCount_ - 1 - age) : recent_[age - moveCount_]; }

    /// Threat::None on a point that is taken. A threat other than a five may still be a foul.
    Threat threat(Point point, Colour colour) const { return threats_[point][colour]; }
    /// Not kept for Threat::None.
    const PointSet& points(Colour colour, Threat threat) const { return sets_[colour][static_cast<int>(threat)]; }
    bool has(Colour colour, Threat threat) const { return !points(colour, threat).empty(); }

    /// All of these require an empty point.
    Shape shape(Point point, int direction, Colour colour) const { return shapeIn(shapes_[point], direction, colour); }
    bool isFoul(Point point, Colour colour) const { return mayBeFoul(point, colour) && confirmFoul(point); }
    /// If not, a stone of the other colour cannot make it one either.
    bool mayBeFoul(Point point, Colour colour) const {
        return grid_.hasFouls(colour) && threat(point, colour) != Threat::None && looksFoul(point);
    }
    /// What would be left of a threat with an enemy stone `offset` points along `direction`, at most kShapeReach.
    Threat threatIfBlocked(Point point, Colour colour, int direction, int offset) const;

    /// Adds the empty points that are near a stone, or those that are not.
    void listEmpty(bool near, PointList& list) const;

private:
    /// By colour.
    using Threats = std::array<Threat, 2>;
    /// A bit for each point, by row.
    using Rows = std::array<std::uint32_t, kStride>;

    /// The stone's own point, and those within reach along its lines.
    static constexpr int kMostChanges = 2 * kShapeReach * kDirectionCount + 1;

    /// What it takes to undo a move.
    struct Frame {
        Point point;
        /// In the order of forEachInReach.
        std::array<Shapes, kMostChanges> shapes;
        /// The points whose threats it changed, with those that they had.
        int changeCount;
        std::array<std::pair<Point, Threats>, kMostChanges> changes;
        Rows near;
    };

    template <int Reach> void updateAround(Frame& frame);
    template <int Reach> void restoreShapes(const Frame& frame);
    Threats threatsOf(Shapes shapes) const { return {table_.threat(shapes, Black), table_.threat(shapes, White)}; }
    void setThreats(Point point, Threats threats);
    void toggle(Point point, Colour colour);
    void markNear(Point point);
    bool looksFoul(Point point) const;
    bool confirmFoul(Point point) const;

    Grid grid_;
    Lines lines_;
    ShapeTable table_;
    Colour turn_;
    std::array<Point, 2> recent_;
    int emptyCount_ = 0;
    int moveCount_ = 0;
    std::uint64_t key_;
    Rows empty_{};
    Rows near_{};
    /// Meaningless on a point that is not empty.
    std::array<Shapes, kCellCount> shapes_{};
    std::array<Threats, kCellCount> threats_{};
    std::array<std::array<PointSet, kThreatCount>, 2> sets_{};
    std::vector<Frame> frames_;
};

} // namespace zhanqi::gomoku
