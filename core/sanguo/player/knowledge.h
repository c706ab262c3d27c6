#pragma once

#include "core/game/analysis.h"
#include "core/sanguo/army.h"

#include <bitset>

namespace zhanqi::sanguo {

using RankSet = std::bitset<kRankCount>;

struct Evidence {
    /// The true rank is never ruled out.
    RankSet ranks;
    /// Single steps in the open, which a piece that can slide seldom takes.
    int shortSteps = 0;
    std::vector<Clue> clues;
};

/// What every move, battle and call of check so far says of each piece, on the board or not.
std::array<Evidence, kPieceCount> gatherEvidence(const Observation& observation);

} // namespace zhanqi::sanguo
