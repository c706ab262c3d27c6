#include "core/gomoku/puzzle/threat_solver.h"

#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

/// The three, the open four and the five.
constexpr int kMovesAfterThree = 3;

} // namespace

PointList threatsOn(const ThreatBoard& board, bool withThrees) {
    PointList points;
    listFours(board, points);
    if (withThrees) {
        for (const Threat three : {Threat::DoubleThree, Threat::OpenThree}) {
            board.points(board.turn(), three).forEach([&](Point point) { points.add(point); });
        }
    }
    return points;
}

std::optional<ThreatWin> ThreatSolver::byFours(ThreatBoard& board) {
    for (int length = 1; length <= kLongestByFours; ++length) {
        if (const Point first = attack(board, length, false); first != kNoPoint) {
            return ThreatWin{first, length};
        }
        // One search to the full length settles soonest whether there is a win at all.
        if (length == 2 && attack(board, kLongestByFours, false) == kNoPoint) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<ThreatWin> ThreatSolver::quickest(ThreatBoard& board) {
    const std::optional<ThreatWin> fours = byFours(board);
    for (int length = kMovesAfterThree; length <= kLongestByThrees && (!fours || length < fours->length); ++length) {
        if (const Point first = attack(board, length, true); first != kNoPoint) {
            return ThreatWin{first, length};
        }
    }
    return fours;
}

Point ThreatSolver::attack(ThreatBoard& board, int length, bool withThrees) {
    // Step 1. A five wins, and without one it takes two moves at least.
    const Colour own = board.turn();
    if (board.has(own, Threat::Five)) {
        return board.points(own, Threat::Five).first();
    }
    auto& failures = failures_[withThrees ? 1 : 0];
    const auto failure = failures.find(board.key());
    if (length < 2 || isOutOfRoom(board) || (failure != failures.end() && failure->second >= length)) {
        return kNoPoint;
    }

    // Step 2. A four must be blocked. Otherwise any threat will do that there is still time to make good.
    PointList points;
    if (board.has(other(own), Threat::Five)) {
        points.add(board.points(other(own), Threat::Five).first());
    } else {
        points = threatsOn(board, withThrees && length >= kMovesAfterThree);
    }
    for (const Point point : points) {
        if (budget_.isSpent() || board.isFoul(point, own)) {
            continue;
        }
        budget_.countNode();
        board.play(point);
        const bool wins = loses(board, length - 1, withThrees);
        board.undo();
        if (wins) {
            return point;
        }
    }
    failures[board.key()] = length;
    return kNoPoint;
}

bool ThreatSolver::loses(ThreatBoard& board, int length, bool withThrees) {
    // Step 1. List the replies that hold out: the block of a four, or the defences to a three. Any other loses to the
    // five, or to the open four.
    const Colour own = board.turn();
    const PointSet& fives = board.points(other(own), Threat::Five);
    PointList replies;
    if (board.has(own, Threat::Five)) {
        return false;
    }
    if (!fives.empty()) {
        if (fives.hasSeveral()) {
            return true;
        }
        replies.add(fives.first());
    } else if (withThrees && length >= 2 && isThreatened(board)) {
        listDefences(board, replies);
    } else {
        return false;
    }

    // Step 2. Each must lose too, unless it is a foul.
    return std::ranges::all_of(replies, [&](Point reply) {
        if (board.isFoul(reply, own)) {
            return true;
        }
        budget_.countNode();
        board.play(reply);
        const bool isLost = attack(board, length, withThrees) != kNoPoint;
        board.undo();
        return isLost;
    });
}

} // namespace zhanqi::gomoku
