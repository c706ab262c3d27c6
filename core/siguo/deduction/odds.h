#pragma once

#include "core/siguo/deduction/rank_set.h"

#include <span>

namespace zhanqi::siguo {

/// The chance of each rank.
using Odds = std::array<float, kRankCount>;
/// By the place on which each piece started.
using ArmyOdds = std::array<Odds, kArmySize>;

/// Each possible rank in proportion to its copies; not yet scaled to a sum of 1.
Odds evenOdds(RankSet possible);

/// Scales ranks and pieces in turn, until each piece is one piece and each rank has its number of copies.
void sinkhornBalance(std::span<Odds> army);

} // namespace zhanqi::siguo
