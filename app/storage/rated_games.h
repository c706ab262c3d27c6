#pragma once

#include "core/formats/records.h"
#include "core/rating/ladder.h"

/// What makes a game a rated one.
namespace zhanqi {

/// From resources/ladders. Null for a game that has none, and so no rating.
const Ladder* ladderOf(const Game& game);

/// Whether one person plays our own levels, from the usual start and with the usual number of seats.
bool canBeRated(const MatchRecord& record);

/// These two require that it can be. The score of the opposition is 0.
RatedResult oppositionIn(const MatchRecord& record);
/// Of a finished game. Resigning, leaving, and having had help are each a loss, however the game ended.
RatedResult ratedResultOf(const MatchRecord& record);

} // namespace zhanqi
