#pragma once

#include "core/game/game.h"

#include <QString>

/// Results are for scripts, so they read the same in every language.
namespace zhanqi::cli {

/// Who won, or how else the game ended, or whose turn it is.
QString standingText(const Game& game, const Snapshot& snapshot);
QByteArray positionJson(const Game& game, const Snapshot& snapshot);

} // namespace zhanqi::cli
