#pragma once

#include "core/game/match.h"

namespace zhanqi {

struct ReviewProgress {
    int done;
    int total;
};

/// Judges each free choice that `seats` made on the main line, by what the mover knew at the time. Turning points are
/// those of the first of them. Once a stop is requested it returns what it has.
std::vector<ReviewedMove> reviewMatch(const Match& match, const std::vector<Seat>& seats, const SearchLimits& limits,
                                      const std::function<void(const ReviewProgress&)>& progress,
                                      const std::stop_token& stop);

} // namespace zhanqi
