#pragma once

#include "core/siguo/player/beliefs.h"

namespace zhanqi::siguo {

/// What each rank is worth in a fight. The Flag does not fight; losing it is priced separately.
inline constexpr std::array<float, kRankCount> kWorth{18, 7, 10, 16, 24, 36, 55, 85, 120, 20, 48, 0};

float expectedWorth(const Odds& odds);

/// By side: the expected worth of its pieces on the board, 1 being what it started with.
std::vector<double> strengths(const Snapshot& snapshot, const Beliefs& beliefs);

/// True when the seat believes that its side is behind, or level in a game that has stalled.
bool wouldAcceptDraw(const Observation& observation);

} // namespace zhanqi::siguo
