#pragma once

#include "core/game/game.h"

namespace zhanqi::sanguo {

const Game& game();

} // namespace zhanqi::sanguo
