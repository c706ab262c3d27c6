#include "core/game/state_text.h"

namespace zhanqi {
namespace {

EndingName entryOf(const Game& game, AnyEnum ending) {
    const std::vector<EndingName> endings = endingsOf(game);
    return *std::ranges::find(endings, ending, &EndingName::ending);
}

} // namespace

std::vector<EndingName> endingsOf(const Game& game) {
    std::vector<EndingName> endings{{Ending::EnemiesDefeated, "enemies defeated", true},
                                    {Ending::Agreed, "agreed"},
                                    {Ending::Abandoned, "abandoned"}};
    std::ranges::copy(game.info().endings, std::back_inserter(endings));
    return endings;
}

std::string endingName(const Game& game, AnyEnum ending) {
    return entryOf(game, ending).name;
}

std::string stateText(const Game& game, const Snapshot& snapshot) {
    if (!snapshot.outcome) {
        return "unfinished, " + game.info().seats[snapshot.turn] + " to move";
    }
    const Outcome& outcome = *snapshot.outcome;
    const EndingName ending = entryOf(game, outcome.ending);
    if (outcome.ending == Ending::Abandoned) {
        return ending.name;
    }
    std::string winners;
    for (const Seat seat : outcome.winners) {
        winners += (winners.empty() ? "" : " and ") + game.info().seats[seat];
    }
    const std::string result = winners.empty() ? "draw" : winners + (outcome.isShared ? " share first place" : " won");
    return ending.isUsual ? result : result + " (" + ending.name + ')';
}

} // namespace zhanqi
