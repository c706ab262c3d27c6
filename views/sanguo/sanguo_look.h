#pragma once

#include "views/game/game_look.h"

namespace zhanqi::sanguo {

const GameLook& look();

} // namespace zhanqi::sanguo
