#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/deduction/beliefs.h"

namespace zhanqi::siguo {

/// What each rank is worth in a fight, in points. The Flag does not fight; losing it is priced separately.
inline constexpr std::array<float, kRankCount> kWorth{18, 7, 10, 16, 24, 36, 55, 85, 120, 20, 48, 0};

float expectedWorth(const Odds& odds);

/// The points that the attacker's side gains by the battle.
constexpr float tradeOf(Rules rules, Rank attacker, Rank defender) {
    const Clash result = clash(rules, attacker, defender);
    return (result == Clash::DefenderWins ? 0 : kWorth[defender]) -
           (result == Clash::AttackerWins ? 0 : kWorth[attacker]);
}

/// By side: the expected worth of its pieces on the board, 1 being what it started with.
std::vector<double> materialShares(const Snapshot& snapshot);

/// True when the seat believes that its side is behind, or level in a game that has stalled.
bool wouldAcceptDraw(const Model& model, const Observation& observation);

} // namespace zhanqi::siguo
