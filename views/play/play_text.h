#pragma once

#include "core/session/game_session.h"
#include "views/text/tr.h"

/// What the panel beside a running game says.
namespace zhanqi {

/// Whose turn it is, or how the game ended.
QString promptText(const GameSession& session);
/// The battles and announcements since the person's last move, the last move of all, and what they should do now.
Text roundReport(const GameSession& session);
/// Why the game ended, as the person would put it. Requires a finished game.
QString verdictOn(const GameSession& session);
/// How many of the marks were right. Empty if none claims anything.
QString marksVerdict(const Game& game, const Snapshot& end, const Marks& marks);

} // namespace zhanqi
