#pragma once

#include "views/game/game_look.h"

namespace zhanqi::gomoku {

const GameLook& look();

/// A player under an opening rule, whose colour is not settled.
QString openerName(Seat player);

} // namespace zhanqi::gomoku
