#pragma once

#include "core/game/reason.h"
#include "core/game/snapshot.h"

namespace zhanqi::sanguo {

/// See Game::march. A march never attacks, and takes no carrier along.
std::variant<Move, Reason> nextMarchMove(const Observation& observation, PieceId piece, Point goal, bool fresh);

} // namespace zhanqi::sanguo
