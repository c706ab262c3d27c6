#pragma once

#include "core/game/analysis.h"
#include "core/siguo/player/survey.h"
#include "core/siguo/motive.h"

namespace zhanqi::siguo {

/// The most telling thing that is true of the step, as far as the seat to move can know. The survey is of that world.
Motive motiveOf(const World& world, const Survey& survey, Step step);

/// The enemy that the partner of the seat to move last fought, if both still play; otherwise kNoSeat.
Seat partnersFoe(const World& world);

} // namespace zhanqi::siguo
