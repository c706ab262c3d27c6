#pragma once

#include "views/game/game_look.h"

namespace zhanqi::siguo {

const GameLook& look();

} // namespace zhanqi::siguo
