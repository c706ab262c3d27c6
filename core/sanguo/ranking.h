#pragma once

#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

/// Sorted, under the scoring in force. There is none in the mobile game.
std::vector<std::pair<Point, Seat>> territoryOf(const State& state);
/// By seat, with the places that a count now would give.
std::array<Standing, kSeatCount> standingsOf(const State& state);
/// Nothing before the end.
std::optional<Outcome> outcomeOf(const State& state);

} // namespace zhanqi::sanguo
