#pragma once

#include "core/formats/ladder_json.h"
#include "core/record/records.h"

/// What makes a game a rated one.
namespace zhanqi {

/// Whether one person plays our own levels, from the usual start, and with the usual seats and size of board.
bool canBeRated(const MatchRecord& record);

/// Whether it is a rated game that is a loss however it ends: the person has resigned, left, or had help.
bool isForfeited(const MatchRecord& record);

/// These two require that it can be rated. The score of the opposition is 0.
RatedResult oppositionIn(const MatchRecord& record);
/// Of a finished game.
RatedResult ratedResultOf(const MatchRecord& record);

} // namespace zhanqi
