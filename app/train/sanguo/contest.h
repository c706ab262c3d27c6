#pragma once

#include "core/game/options.h"
#include "core/game/player.h"

#include <ostream>

namespace zhanqi::sanguo {

/// Plays so many games between equals, and twice as many again in which one kingdom lacks a piece. Prints what they say
/// of the scoring in force: whether a lead, a rank and the turn order matter, and whether the Plain is fought for.
void measureContest(const Options& options, const Player& player, const SearchLimits& limits, int games,
                    std::ostream& out);

} // namespace zhanqi::sanguo
