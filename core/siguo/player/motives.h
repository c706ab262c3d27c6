#pragma once

#include "core/game/analysis.h"
#include "core/siguo/motive.h"
#include "core/siguo/player/threat_map.h"

namespace zhanqi::siguo {

/// The most telling thing that is true of the step, as far as the seat to move can know. The threat map is of that
/// determinization.
Motive motiveOf(const Determinization& position, const ThreatMap& threatMap, Step step);

/// The enemy that the partner of the seat to move last fought, if both still play; otherwise kNoSeat.
Seat partnersFoe(const Determinization& position);

/// Whether the step is sure to take the last enemy's Flag.
bool winsAtOnce(const Determinization& position, Step step);

/// Whether the quiet step takes over half of its moves from a Bomb, or a Major General or above, that the mover knows
/// its partner to have.
bool shutsInPartner(const Determinization& position, Step step);

} // namespace zhanqi::siguo
