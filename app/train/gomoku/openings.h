#pragma once

#include "core/game/random.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {
class Network;
}

namespace zhanqi::gomoku::train {

/// A few stones at random around a random point of the empty grid, as a board's moves. A brief search rates the
/// position within `imbalance` of even.
ThreatBoard randomOpening(const Grid& empty, const Network& network, int imbalance, Random& random);

} // namespace zhanqi::gomoku::train
