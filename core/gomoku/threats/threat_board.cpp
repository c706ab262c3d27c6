#include "core/gomoku/threats/threat_board.h"

#include "core/game/random.h"
#include "core/gomoku/fouls.h"

#include <span>

namespace zhanqi::gomoku {
namespace {

constexpr std::uint64_t kTurnKey = 0x6a09e667f3bcc909U;

std::uint64_t stoneKey(Point point, Colour colour) {
    return Random(2 * point + colour).next();
}

/// Only an overline shows from five points away.
bool seesFar(const Grid& grid) {
    return grid.rules() != Rules::Freestyle;
}

} // namespace

ThreatBoard::ThreatBoard(const Grid& grid, Colour turn, std::array<Point, 2> recent)
    : grid_(grid), lines_(grid), table_(ShapeTable::of(grid.rules())), turn_(turn), recent_(recent),
      key_(Random(static_cast<int>(grid.rules()), grid.size()).next() ^ (turn == White ? kTurnKey : 0)) {
    for (const Point point : grid.points()) {
        if (grid.at(point) != Empty) {
            key_ ^= stoneKey(point, grid.at(point));
            markNear(point);
            continue;
        }
        ++emptyCount_;
        empty_[point / kStride] |= 1U << point % kStride;
        Shapes shapes = 0;
        for (int direction = 0; direction < kDirectionCount; ++direction) {
            shapes = table_.updated(shapes, direction, lines_.around(point, direction, kShapeReach));
        }
        shapes_[point] = shapes;
        setThreats(point, threatsOf(shapes));
    }
}

std::uint64_t ThreatBoard::keyAfter(Point point) const {
    return key_ ^ stoneKey(point, turn_) ^ kTurnKey;
}

inline void ThreatBoard::setThreats(Point point, Threats threats) {
    const Threats before = std::exchange(threats_[point], threats);
    for (const Colour colour : {Black, White}) {
        if (before[colour] != threats[colour]) {
            sets_[colour][static_cast<int>(before[colour])].erase(point);
            sets_[colour][static_cast<int>(threats[colour])].insert(point);
        }
    }
}

inline void ThreatBoard::toggle(Point point, Colour colour) {
    lines_.toggle(point, colour);
    empty_[point / kStride] ^= 1U << point % kStride;
    key_ ^= stoneKey(point, colour) ^ kTurnKey;
    turn_ = other(turn_);
}

/// Within two points every way, or three along a line.
void ThreatBoard::markNear(Point point) {
    constexpr std::array<std::uint32_t, 7> kStar{0b1001001, 0b0111110, 0b0111110, 0b1111111,
                                                 0b0111110, 0b0111110, 0b1001001};
    for (int row = 0; row < std::ssize(kStar); ++row) {
        near_[point / kStride - 3 + row] |= kStar[row] << (point % kStride - 3);
    }
}

template <int Reach> void ThreatBoard::updateAround(Frame& frame) {
    // Step 1. Read the shapes afresh, on every point in reach, taken or not: a branch that cannot be predicted would
    // cost more than it saved. List the few points that have a threat, or had one.
    const Point stone = frame.point;
    const ShapeTable table = table_;
    std::array<std::uint64_t, kDirectionCount> lines{};
    forEachDirection([&](auto way) { lines[way] = lines_.farAround(stone, way, 2 * kShapeReach); });
    std::array<Point, kMostChanges> sharp;
    int sharpCount = 0;
    int index = 0;
    forEachInReach<Reach>([&](auto direction, auto offset) {
        const Point point = stone + offset * kDirections[direction];
        const Shapes before = frame.shapes[index++] = shapes_[point];
        const Shapes after = shapes_[point] =
            table.updated(before, direction, lines[direction] >> 2 * (kShapeReach + offset));
        sharp[sharpCount] = point;
        sharpCount += mayThreaten(before | after) ? 1 : 0;
    });

    // Step 2. Change the threats of those, and clear the stone's own.
    int count = 0;
    const auto change = [&](Point point, Threats threats) {
        if (std::bit_cast<std::uint16_t>(threats) != std::bit_cast<std::uint16_t>(threats_[point])) {
            frame.changes[count++] = {point, threats_[point]};
            setThreats(point, threats);
        }
    };
    for (const Point point : std::span(sharp).first(sharpCount)) {
        change(point, threatsOf(grid_.at(point) == Empty ? shapes_[point] : 0));
    }
    change(stone, {});
    frame.changeCount = count;
}

template <int Reach> void ThreatBoard::restoreShapes(const Frame& frame) {
    const Point stone = frame.point;
    int index = 0;
    forEachInReach<Reach>(
        [&](auto direction, auto offset) { shapes_[stone + offset * kDirections[direction]] = frame.shapes[index++]; });
}

void ThreatBoard::play(Point point) {
    if (moveCount_ == std::ssize(frames_)) {
        frames_.emplace_back();
    }
    Frame& frame = frames_[moveCount_++];
    frame.point = point;
    frame.near = near_;
    markNear(point);
    --emptyCount_;
    grid_.set(point, turn_);
    toggle(point, turn_);
    seesFar(grid_) ? updateAround<kShapeReach>(frame) : updateAround<kShapeReach - 1>(frame);
}

void ThreatBoard::undo() {
    const Frame& frame = frames_[--moveCount_];
    seesFar(grid_) ? restoreShapes<kShapeReach>(frame) : restoreShapes<kShapeReach - 1>(frame);
    for (const auto& [point, threats] : std::span(frame.changes).first(frame.changeCount)) {
        setThreats(point, threats);
    }
    near_ = frame.near;
    ++emptyCount_;
    grid_.set(frame.point, Empty);
    toggle(frame.point, other(turn_));
}

bool ThreatBoard::looksFoul(Point point) const {
    int threes = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        threes += shape(point, direction, Black) == Shape::OpenThree ? 1 : 0;
    }
    return threat(point, Black) == Threat::Foul || (threes > 1 && threat(point, Black) != Threat::Five);
}

bool ThreatBoard::confirmFoul(Point point) const {
    return threat(point, Black) == Threat::Foul || foulAt(grid_, point);
}

Threat ThreatBoard::threatIfBlocked(Point point, Colour colour, int direction, int offset) const {
    const std::uint64_t stone = static_cast<std::uint64_t>(Empty ^ other(colour)) << 2 * (kShapeReach + offset);
    const std::uint64_t window = lines_.around(point, direction, kShapeReach) ^ stone;
    return table_.threat(table_.updated(shapes_[point], direction, window), colour);
}

void ThreatBoard::listEmpty(bool near, PointList& list) const {
    for (int row = kMargin; row < kMargin + grid_.size(); ++row) {
        for (std::uint32_t bits = empty_[row] & (near ? near_[row] : ~near_[row]); bits != 0; bits &= bits - 1) {
            list.add(row * kStride + std::countr_zero(bits));
        }
    }
}

} // namespace zhanqi::gomoku
