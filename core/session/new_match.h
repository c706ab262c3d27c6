#pragma once

#include "core/record/records.h"
#include "core/storage/game_choices.h"
#include "core/storage/rating_log.h"

/// Records for the person to play. Each has a fresh seed.
namespace zhanqi {

/// Whether that seat lays out its own pieces before the game.
bool arranges(const MatchRecord& record, Seat seat);
/// From `position`, or else from a start that the game draws. A matched game needs matchLevels next.
MatchRecord newMatch(const Game& game, const GameChoices& choices, const std::optional<Start>& position = {});
/// Makes it a rated game, with every other seat at the level that is nearest to the rating. Requires a ladder.
void matchLevels(MatchRecord& record, const RatingLog& ratings);

/// Formations for one seat to draw from, each as often as it is listed.
struct ArmySource {
    QString name;
    std::vector<Formation> formations;
};
using ArmySources = std::map<Seat, ArmySource>;
/// Gives each of those seats an army from its source. The person may know it, so the game is then assisted.
void drawArmies(MatchRecord& record, const ArmySources& sources);

/// A new match with the same rules and players, and the rulings of any new game. A person who plays alone keeps their
/// formation.
MatchRecord rematch(const MatchRecord& previous);
/// A line from its start, with the person in `seat` and the computer in the others.
MatchRecord takenOver(const MatchRecord& original, std::span<const Move> line, Seat seat, int level);

} // namespace zhanqi
