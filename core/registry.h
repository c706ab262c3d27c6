#pragma once

#include "core/game/game.h"

namespace zhanqi {

/// Those that the build lists, and then any that were added.
const std::vector<const Game*>& allGames();
/// For a game that the build does not list. Call it before any other thread runs; the game must never be destroyed.
void addGame(const Game& game);

/// Null if there is no such game.
const Game* findGame(std::string_view id);

} // namespace zhanqi
