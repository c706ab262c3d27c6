#pragma once

#include "app/cli/arguments.h"
#include "core/game/game.h"

/// The options that the games declare, as flags.
namespace zhanqi::cli {

/// One for each option of any game, but for those that only the window offers.
QStringList gameFlags();
/// Those other than --rules, as the usage shows them.
QString gameFlagsSynopsis();
/// Without --seats, the seating is the first with that many sides. Throws Failure.
Options chosenOptions(const Arguments& arguments, const Game& game, int sides);
/// Null without --game. Throws Failure.
const Game* chosenGame(const Arguments& arguments);

} // namespace zhanqi::cli
