#pragma once

#include "core/rating/ladder.h"
#include "views/game/game_look.h"

namespace zhanqi {

/// With a question mark while it is provisional.
QString ratingText(const Rating& rating);
QString ratingText(const Character& character);
/// Such as "+12".
QString changeText(double points);
QString titleText(const GameLook& look, const Ladder& ladder, const Rating& rating);
/// That the rating tells nothing of play against people.
QString ratingDisclaimer();

} // namespace zhanqi
