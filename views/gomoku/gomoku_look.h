#pragma once

#include "views/game_look.h"

namespace zhanqi::gomoku {

const GameLook& look();

} // namespace zhanqi::gomoku
