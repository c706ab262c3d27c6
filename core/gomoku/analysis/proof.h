#pragma once

#include "core/gomoku/search/search.h"

namespace zhanqi::gomoku {

/// A forced win for the side to move, written out for a person to follow.
struct Proof {
    /// Each begins with the winning move, and the first has the longest defences. A line ends with the five, where the
    /// defender has no move worth playing, or where it joins an earlier line. Empty if no win was found.
    std::vector<std::vector<Point>> lines;
    /// Moves of both sides, up to and including the five.
    int length = 0;
    /// Every way was tried.
    bool isExhaustive = false;
    std::int64_t nodes = 0;
};

/// By continuous fours, beginning with one of `firstMoves`. Given the time, it misses none and finds the shortest.
Proof proveByFours(const ThreatBoard& board, const std::vector<Point>& firstMoves, const SearchLimits& limits,
                   const std::stop_token& stop);

/// By fours and open threes, likewise, but with no promise of the shortest. At most kMostProofLines are written out.
Proof proveByThrees(const ThreatBoard& board, const std::vector<Point>& firstMoves, const SearchLimits& limits,
                    TranspositionTable& table, const std::stop_token& stop);
inline constexpr std::size_t kMostProofLines = 1000;

} // namespace zhanqi::gomoku
