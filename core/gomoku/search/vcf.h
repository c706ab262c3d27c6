#pragma once

#include "core/gomoku/threats/threat_board.h"
#include "core/search/search_budget.h"

namespace zhanqi::gomoku {

/// A proven win for the side to move.
struct ForcedWin {
    Point first = kNoPoint;
    /// Moves of both sides, up to and including the five. 0 if no win was found.
    int length = 0;

    explicit operator bool() const { return length > 0; }
};

/// The score of a position that needs no search, `ply` moves from the root: there is a five to make, a four that cannot
/// be blocked, an open four to make, or no room.
std::optional<int> immediateScore(const ThreatBoard& board, int ply);

/// Victory by continuous fours (VCF), within about `nodes`. It follows only fours that build on the one before, which
/// finds most such wins at a small part of the cost. Requires no immediate score and no five to block.
ForcedWin findVcf(ThreatBoard& board, SearchBudget& budget, int nodes);

} // namespace zhanqi::gomoku
