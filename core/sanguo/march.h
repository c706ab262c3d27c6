#pragma once

#include "core/game/reason.h"
#include "core/game/snapshot.h"

namespace zhanqi::sanguo {

/// The next move of a piece of the seat to move on its way to a far `goal`, or why it must halt. A `fresh` order is
/// followed even with an enemy near. A march never attacks, and takes no carrier along.
std::variant<Move, Reason> nextMarchMove(const Observation& observation, PieceId piece, Point goal, bool fresh);

} // namespace zhanqi::sanguo
