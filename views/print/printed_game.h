#pragma once

#include "core/record/match_details.h"
#include "core/session/replay_line.h"

namespace zhanqi {

/// The line that is being followed as a PDF, as its viewpoint knows it: a diagram up to each move that has a comment, a
/// note, a variation or a review's mark, with those beside it.
QByteArray printedGame(const ReplayLine& line, const MatchDetails& details, Seat bottom);

} // namespace zhanqi
