#pragma once

#include "app/storage/workspace.h"

/// What a rated game means for the person's rating, in words.
namespace zhanqi {

/// Before it is begun. Nothing if those choices cannot be rated.
std::optional<QString> ratedProspect(const Game& game, const GameChoices& choices, Workspace& workspace);
/// While it runs, and once it has counted.
QString ratedGameText(const MatchRecord& record, Workspace& workspace);

} // namespace zhanqi
