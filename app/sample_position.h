#pragma once

#include "views/game/game_look.h"

namespace zhanqi {

/// A position that shows what the game is like, as its first seat sees it.
Snapshot samplePosition(const GameLook& look);

} // namespace zhanqi
