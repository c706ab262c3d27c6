#pragma once

#include "core/siguo/grounds.h"
#include "core/siguo/player/information_set.h"

namespace zhanqi::siguo {

/// Requires a legal step of the seat to move.
Grounds groundsOf(const InformationSet& infoSet, Step step);

} // namespace zhanqi::siguo
