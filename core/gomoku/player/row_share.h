#pragma once

#include "core/game/snapshot.h"

namespace zhanqi::gomoku {

/// Black's share of the rows of five that can still be made, each counting by how full it is. It needs no engine.
double blackShare(const Snapshot& snapshot);

} // namespace zhanqi::gomoku
