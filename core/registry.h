#pragma once

#include "core/game/game.h"

namespace zhanqi {

const std::vector<const Game*>& allGames();

/// Null if there is no such game.
const Game* findGame(std::string_view id);

} // namespace zhanqi
