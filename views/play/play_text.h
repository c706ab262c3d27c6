#pragma once

#include "core/session/game_session.h"
#include "views/text/tr.h"

/// What the panel beside a running game says.
namespace zhanqi {

/// Whose turn it is, or how the game ended.
QString promptText(const GameSession& session);
/// What the person should do now, where that is not plain, or why the game ended.
QString guidance(const GameSession& session);
/// Why the game ended, as the person would put it. Requires a finished game.
QString verdictOn(const GameSession& session);
/// How many of the marks were right. Empty if none claims anything.
QString marksVerdict(const Game& game, const Snapshot& end, const Marks& marks);

} // namespace zhanqi
