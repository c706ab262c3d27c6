#pragma once

#include "views/game/game_look.h"

namespace zhanqi::gomoku {

const GameLook& look();

/// A player in a Swap2 opening, who has no colour yet.
QString openerName(Seat player);

} // namespace zhanqi::gomoku
