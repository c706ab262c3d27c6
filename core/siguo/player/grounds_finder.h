#pragma once

#include "core/siguo/grounds.h"
#include "core/siguo/player/information_set.h"

namespace zhanqi::siguo {

/// Requires a legal step of the seat to move.
Grounds groundsOf(const InformationSet& infoSet, Step step);

/// The grounds of the most valuable capture that looks easy, but after which the piece would be in danger.
std::optional<Grounds> baitedCapture(const InformationSet& infoSet);

} // namespace zhanqi::siguo
