#pragma once

#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

/// Scores are in hundredths of a point of territory, or of the like.
inline constexpr int kWon = 30'000;

int worthOf(Rank rank, Mode mode);
/// How well the seat stands against its rivals, from -kWon to kWon. Requires every rank. `homewardWeight` multiplies
/// the worth of its own progress towards home.
int evaluate(const State& state, Seat seat, int homewardWeight);

} // namespace zhanqi::sanguo
