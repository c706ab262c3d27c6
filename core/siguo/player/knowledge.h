#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/board.h"

#include <bitset>

namespace zhanqi::siguo {

using RankSet = std::bitset<kRankCount>;

/// For each piece, on the board or not, the ranks that it can still be. The true rank is never ruled out.
using Knowledge = std::array<RankSet, kPieceCount>;

/// From what is shown, the set-up rules and the size of an army: all that a player with no memory knows.
Knowledge knowledgeAtAGlance(const Snapshot& snapshot);

/// Adds what every move, battle and reveal so far implies.
Knowledge deduceKnowledge(const Observation& observation);

} // namespace zhanqi::siguo
