#pragma once

#include "core/game/reason.h"
#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

/// The rule that forbids the seat to move this step, if any. It rests only on what that seat can see.
std::optional<Reason> objectionTo(const State& state, Step step);

} // namespace zhanqi::sanguo
