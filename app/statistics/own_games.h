#pragma once

#include "core/library/formation_explorer.h"
#include "core/library/match_summary.h"

namespace zhanqi {

/// What the library has of the person's play at one game.
struct OwnGames {
    /// Those that one person played, the latest first.
    std::vector<MatchSummary> matches;
    /// The most played first. Empty for a game without armies.
    std::vector<PlayedFormation> formations;
};

/// Brings the library's index up to date first, so it is for the background. Throws Refusal.
OwnGames ownGamesIn(const Library& library, const Game& game, const std::stop_token& stop);

} // namespace zhanqi
