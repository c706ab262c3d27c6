#pragma once

#include "core/game/game.h"

namespace zhanqi::siguo {

const Game& game();

} // namespace zhanqi::siguo
