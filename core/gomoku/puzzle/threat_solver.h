#pragma once

#include "core/gomoku/threats/threat_board.h"
#include "core/search/search_budget.h"

#include <unordered_map>

namespace zhanqi::gomoku {

struct ThreatWin {
    Point first = kNoPoint;
    /// The winner's own moves, the five included.
    int length = 0;
};

/// Finds the quickest win in which each move is a four, an open three or a forced block. Unlike VctSearch it asks no
/// network which of them to try, so it misses none while its budget lasts, and training changes none of its answers.
class ThreatSolver {
public:
    /// The longest wins that it looks for.
    static constexpr int kLongestByFours = 20;
    static constexpr int kLongestByThrees = 7;

    /// Keeps the reference. All the boards that it is given must have the same side to move.
    explicit ThreatSolver(SearchBudget& budget) : budget_(budget) {}

    /// These two play on the board, and leave it as it was.
    std::optional<ThreatWin> byFours(ThreatBoard& board);
    /// A win by fours, unless threes give a quicker one.
    std::optional<ThreatWin> quickest(ThreatBoard& board);

private:
    /// A first move that wins within `length`, or kNoPoint.
    Point attack(ThreatBoard& board, int length, bool withThrees);
    /// Whether the side to move loses within `length` more moves of the attacker's.
    bool loses(ThreatBoard& board, int length, bool withThrees);

    SearchBudget& budget_;
    /// Without and with threes: the greatest length within which each position is known not to be won.
    std::array<std::unordered_map<std::uint64_t, int>, 2> failures_;
};

/// The fours of the side to move, and its open threes too if they are wanted. Some may be fouls.
PointList threatsOn(const ThreatBoard& board, bool withThrees);

} // namespace zhanqi::gomoku
