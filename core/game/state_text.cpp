#include "core/game/state_text.h"

#include <algorithm>
#include <array>

namespace zhanqi {
namespace {

EndingName entryOf(const Game& game, AnyEnum ending) {
    if (const auto shared = ending.as<Ending>()) {
        constexpr std::array kNames{"enemies defeated", "agreed", "abandoned"};
        return {ending, kNames[static_cast<int>(*shared)], shared == Ending::EnemiesDefeated};
    }
    return *std::ranges::find(game.info().endings, ending, &EndingName::ending);
}

} // namespace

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
