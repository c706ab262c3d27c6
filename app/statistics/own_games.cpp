#include "app/statistics/own_games.h"

#include "core/library/match_search.h"

namespace zhanqi {

OwnGames ownGamesIn(const Library& library, const Game& game, const std::stop_token& stop) {
    library.update({.stop = stop});
    const MatchFilter filter{.collections = {kOwnCollection},
                             .game = QString::fromStdString(game.info().id),
                             .player = playerKey({.person = true})};
    OwnGames own;
    for (std::optional<MatchSummary>& match : summariesOf(library, searchMatches(library, filter))) {
        if (match && std::ranges::count_if(match->players, &Participant::person) == 1) {
            own.matches.push_back(std::move(*match));
        }
    }
    if (hasArmies(game)) {
        own.formations = exploreFormations(library, game, filter).formations;
    }
    return own;
}

} // namespace zhanqi
