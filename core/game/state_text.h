#pragma once

#include "core/game/game.h"

/// How a game stands, in the fixed English that the command line prints for programs to read.
namespace zhanqi {

/// Those that every game has, and then its own.
std::vector<EndingName> endingsOf(const Game& game);
/// Such as "five in a row".
std::string endingName(const Game& game, AnyEnum ending);
/// Such as "unfinished, black to move" or "south and north won".
std::string stateText(const Game& game, const Snapshot& snapshot);

} // namespace zhanqi
