#pragma once

#include "core/game/snapshot.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// Both require a game that is not over.
ThreatBoard boardOf(Rules rules, const Snapshot& snapshot);
inline ThreatBoard boardOf(const Observation& known) {
    return boardOf(rulesNamed(known.options.rules()), known.snapshot);
}

} // namespace zhanqi::gomoku
