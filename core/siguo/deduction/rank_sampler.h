#pragma once

#include "core/game/random.h"
#include "core/siguo/deduction/beliefs.h"

namespace zhanqi::siguo {

/// Draws a rank for every piece of the seats that are playing, about as often as it is believed. Each army gets its
/// true numbers, and each piece a rank that it can be. Two hidden pieces that fought get ranks that fit the result,
/// unless several tries in a row leave no way to complete an army.
Ranks sampleRanks(const BeliefState& belief, Seat observer, Random& random);

} // namespace zhanqi::siguo
