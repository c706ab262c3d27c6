#pragma once

#include "core/game/snapshot.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// Requires a game that is not over.
ThreatBoard boardOf(Rules rules, const Snapshot& snapshot);

} // namespace zhanqi::gomoku
