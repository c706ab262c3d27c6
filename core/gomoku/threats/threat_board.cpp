#include "core/gomoku/threats/threat_board.h"

#include "core/game/random.h"
#include "core/gomoku/fouls.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::uint64_t kTurnKey = 0x6a09e667f3bcc909U;

std::uint64_t stoneKey(Point point, Colour colour) {
    return Random(2 * point + colour).next();
}

} // namespace

ThreatBoard::ThreatBoard(const Grid& grid, Colour turn, std::array<Point, 2> recent)
    : grid_(grid), lines_(grid), table_(&ShapeTable::of(grid.rules())), turn_(turn), recent_(recent),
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
            shapes = table_->updated(shapes, direction, lines_.around(point, direction, kShapeReach));
        }
        store(point, cellOf(shapes));
    }
}

std::uint64_t ThreatBoard::keyAfter(Point point) const {
    return key_ ^ stoneKey(point, turn_) ^ kTurnKey;
}

inline ThreatBoard::Cell ThreatBoard::cellOf(Shapes shapes) const {
    return {shapes, static_cast<std::uint32_t>(table_->threat(shapes, Black)) |
                        static_cast<std::uint32_t>(table_->threat(shapes, White)) << 8U};
}

inline void ThreatBoard::store(Point point, Cell cell) {
    if (cell.threats != cells_[point].threats) {
        refile(point, cell);
    }
    cells_[point] = cell;
}

void ThreatBoard::refile(Point point, Cell cell) {
    const Cell old = cells_[point];
    for (std::uint32_t changed = old.threats ^ cell.threats; changed != 0;) {
        const Colour colour = (changed & 0xFFU) != 0 ? Black : White;
        changed &= ~(0xFFU << 8 * colour);
        sets_[colour][static_cast<int>(old.threat(colour))].erase(point);
        sets_[colour][static_cast<int>(cell.threat(colour))].insert(point);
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

    auto change = frame.changes.begin();
    *change++ = {point, cells_[point]};
    store(point, {});
    // The low bit of each point whose shapes can change. Only an overline shows from five points away.
    const std::uint64_t inReach = grid_.rules() == Rules::Freestyle ? 0x055554 : 0x155555;
    forEachDirection([&](auto direction) {
        const std::uint64_t line = lines_.farAround(point, direction, 2 * kShapeReach);
        const std::uint64_t middle = line >> 2 * kShapeReach;
        for (std::uint64_t empty = middle >> 1U & ~middle & inReach; empty != 0; empty &= empty - 1) {
            const int shift = std::countr_zero(empty);
            const Point affected = point + (shift / 2 - kShapeReach) * kDirections[direction];
            *change++ = {affected, cells_[affected]};
            store(affected, cellOf(table_->updated(cells_[affected].shapes, direction, line >> shift)));
        }
    });
    frame.changeCount = static_cast<int>(change - frame.changes.begin());
}

void ThreatBoard::undo() {
    const Frame& frame = frames_[--moveCount_];
    for (int index = 0; index < frame.changeCount; ++index) {
        store(frame.changes[index].first, frame.changes[index].second);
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
    return table_->threat(table_->updated(cells_[point].shapes, direction, window), colour);
}

void ThreatBoard::listEmpty(bool near, PointList& list) const {
    for (int row = kMargin; row < kMargin + grid_.size(); ++row) {
        for (std::uint32_t bits = empty_[row] & (near ? near_[row] : ~near_[row]); bits != 0; bits &= bits - 1) {
            list.add(row * kStride + std::countr_zero(bits));
        }
    }
}

} // namespace zhanqi::gomoku
