#pragma once

#include "core/siguo/deduction/public_history.h"
#include "core/siguo/siguo_detail.h"

namespace zhanqi::siguo {

Ranks ranksIn(const Snapshot& snapshot);
/// The ranks of the armies that the seat is shown; none for kNoSeat.
Ranks ranksSeenBy(const Field& field, Visibility visibility, Seat seat);

/// The ranks with which `fighter` gets that fight's result against at least one of the `opposing` ranks.
RankSet ranksThatFit(Rules rules, const Fight& fight, PieceId fighter, RankSet opposing);

/// Constraint propagation: all that follows from the history, the ranks that are `seen` and the size of an army. The
/// true rank is never ruled out.
Knowledge deduceKnowledge(const PublicHistory& history, const Ranks& seen);

} // namespace zhanqi::siguo
