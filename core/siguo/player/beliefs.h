#pragma once

#include "core/siguo/player/knowledge.h"

namespace zhanqi::siguo {

/// The chance of each rank.
using Odds = std::array<float, kRankCount>;
using Beliefs = std::array<Odds, kPieceCount>;

/// Spreads each army's ranks over its pieces, within what is known and leaning on where people like to put them.
Beliefs estimateBeliefs(const Snapshot& snapshot, const Knowledge& knowledge);

} // namespace zhanqi::siguo
