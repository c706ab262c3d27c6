#pragma once

#include "core/game/random.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {
class Network;
}

namespace zhanqi::gomoku::train {

/// A few stones at random around a random point of a 15x15 board, as that board's moves. A brief search rates the
/// position within `imbalance` of even.
ThreatBoard randomOpening(Rules rules, const Network& network, int imbalance, Random& random);

} // namespace zhanqi::gomoku::train
