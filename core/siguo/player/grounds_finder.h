#pragma once

#include "core/siguo/grounds.h"
#include "core/siguo/player/information_set.h"

namespace zhanqi::siguo {

/// Requires a legal step of the seat to move.
Grounds groundsOf(const InformationSet& infoSet, Step step);

/// The grounds of the most valuable capture that looks easy, but may cost the piece: in the battle, to an enemy's
/// answer, or by leaving it in a headquarters.
std::optional<Grounds> riskyCapture(const InformationSet& infoSet);

} // namespace zhanqi::siguo
