#pragma once

#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

/// By seat, with the places that a count now would give.
std::array<Standing, kSeatCount> standingsOf(const State& state);
/// Nothing before the end.
std::optional<Outcome> outcomeOf(const State& state);

} // namespace zhanqi::sanguo
