#pragma once

#include "core/army/army_set_up.h"
#include "core/sanguo/sanguo_detail.h"

namespace zhanqi::sanguo {

const Game& game();
const ArmySetUp& setUp();

/// Of a legal move.
Gait gaitOf(const Snapshot& snapshot, const Move& move);

} // namespace zhanqi::sanguo
