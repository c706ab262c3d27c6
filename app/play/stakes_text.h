#pragma once

#include "core/session/workspace.h"

/// What a game means for the person's rating and score, in words.
namespace zhanqi {

/// Before a rated one is begun. Nothing if those choices cannot be rated.
std::optional<QString> ratedProspect(const Game& game, const GameChoices& choices, Workspace& workspace);
/// While it runs, and once it has counted.
QString stakesText(const RunningGame& running, Workspace& workspace);
/// A line for plain games, and one for assisted games if there are any.
QString scoresText(const Scoreboard& scores, const Game& game);

} // namespace zhanqi
