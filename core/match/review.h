#pragma once

#include "core/match/match.h"

namespace zhanqi {

struct ReviewProgress {
    int done;
    int total;
};

/// Judges each free choice that the seat made on the main line, by what it knew at the time. Once a stop is requested
/// it returns what it has. See Observation for `people`.
std::vector<ReviewedMove> reviewMatch(const Match& match, Seat seat, const std::vector<Seat>& people,
                                      const SearchLimits& limits,
                                      const std::function<void(const ReviewProgress&)>& progress,
                                      const std::stop_token& stop);

/// From 0 to 1: the mean over the moves, of which the best counts 1, a blunder 0, and any other in proportion to the
/// score that it gave up. Requires a move.
double accuracyOf(std::span<const ReviewedMove> moves);
/// To the precision that files keep. A review has no more, so that it reads the same after it has been saved.
double roundedScore(double score);

} // namespace zhanqi
