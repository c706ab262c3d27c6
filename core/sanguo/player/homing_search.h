#pragma once

#include "core/sanguo/state.h"
#include "core/search/search_budget.h"

namespace zhanqi::sanguo {

/// Whether the kingdom to move is the only one that still takes turns.
bool isAlone(const State& state);
/// For such a kingdom, which must have a move: the first step of the quickest way home that a beam search finds. Under
/// a limit, it is the way that brings the most pieces home. The budget counts its nodes, but does not stop it.
Step nextStepHome(const State& state, SearchBudget& budget);

} // namespace zhanqi::sanguo
