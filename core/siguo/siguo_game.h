#pragma once

#include "core/army/army_set_up.h"

namespace zhanqi::siguo {

const Game& game();
const ArmySetUp& setUp();

} // namespace zhanqi::siguo
