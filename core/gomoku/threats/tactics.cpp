#include "core/gomoku/threats/tactics.h"

#include <algorithm>

namespace zhanqi::gomoku {
namespace {

constexpr int kFourReach = 4;

/// The unstoppable points of the side that is not to move, but for any that a reply might turn into a foul.
PointList threatPoints(const ThreatBoard& board) {
    const Colour enemy = other(board.turn());
    PointList list;
    board.points(enemy, Threat::Unstoppable).forEach([&](Point point) {
        if (!board.mayBeFoul(point, enemy)) {
            list.add(point);
        }
    });
    return list;
}

bool defuses(const ThreatBoard& board, Point block, Point threatPoint) {
    const int across = xOf(block) - xOf(threatPoint);
    const int up = yOf(block) - yOf(threatPoint);
    const int offset = up == 0 ? across : up;
    if (offset == 0 || std::abs(offset) > kFourReach) {
        return offset == 0;
    }
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        if (threatPoint + offset * kDirections[direction] == block) {
            return board.threatIfBlocked(threatPoint, other(board.turn()), direction, offset) != Threat::Unstoppable;
        }
    }
    return false;
}

} // namespace

std::vector<Point> withoutFouls(const ThreatBoard& board, const PointList& list) {
    std::vector<Point> legal(list.begin(), list.end());
    std::erase_if(legal, [&](Point point) { return board.isFoul(point, board.turn()); });
    return legal;
}

std::vector<Point> legalPoints(const ThreatBoard& board) {
    PointList all;
    board.listEmpty(true, all);
    board.listEmpty(false, all);
    return withoutFouls(board, all);
}

Point unstoppablePoint(const ThreatBoard& board, Colour colour) {
    Point found = kNoPoint;
    board.points(colour, Threat::Unstoppable).forEach([&](Point point) {
        found = found == kNoPoint && !board.isFoul(point, colour) ? point : found;
    });
    return found;
}

bool isThreatened(const ThreatBoard& board) {
    return board.has(other(board.turn()), Threat::Unstoppable) && !threatPoints(board).empty();
}

void listFours(const ThreatBoard& board, PointList& list) {
    for (const Threat threat : {Threat::Unstoppable, Threat::FourAndThree, Threat::LinkedFour, Threat::Four}) {
        board.points(board.turn(), threat).forEach([&](Point point) { list.add(point); });
    }
}

void listDefences(const ThreatBoard& board, PointList& list) {
    const PointList all = threatPoints(board);
    const auto consider = [&](Point block) {
        if (board.grid().at(block) == Empty && board.threat(block, board.turn()) < Threat::Four &&
            std::ranges::all_of(all, [&](Point threatPoint) { return defuses(board, block, threatPoint); })) {
            list.add(block);
        }
    };
    consider(all[0]);
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        if (board.shape(all[0], direction, other(board.turn())) >= Shape::Four) {
            for (int offset = 1; offset <= kFourReach; ++offset) {
                consider(all[0] + offset * kDirections[direction]);
                consider(all[0] - offset * kDirections[direction]);
            }
        }
    }
    listFours(board, list);
}

std::vector<Point> candidateMoves(const ThreatBoard& board) {
    const Colour own = board.turn();
    PointList urgent;
    board.points(board.has(own, Threat::Five) ? own : other(own), Threat::Five).forEach([&](Point point) {
        urgent.add(point);
    });
    if (urgent.empty() && isThreatened(board)) {
        listDefences(board, urgent);
    }
    if (std::vector<Point> legal = withoutFouls(board, urgent); !legal.empty()) {
        return legal;
    }
    return legalPoints(board);
}

bool isOutOfRoom(const ThreatBoard& board) {
    constexpr int kLongestShortCut = 5;
    if (board.emptyCount() > kAmpleRoom || board.grid().rules() != Rules::Renju) {
        return board.emptyCount() == 0;
    }
    int safe = board.emptyCount();
    for (const Threat threat : {Threat::Foul, Threat::DoubleThree, Threat::FourAndThree, Threat::Unstoppable}) {
        board.points(Black, threat).forEach([&](Point point) { safe -= board.mayBeFoul(point, Black) ? 1 : 0; });
    }
    return safe <= kLongestShortCut;
}

} // namespace zhanqi::gomoku
