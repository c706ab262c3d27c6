#pragma once

#include "core/gomoku/player/engine.h"

namespace zhanqi::gomoku {

/// Whether a choice of colour follows the next stone.
bool endsOpening(const ThreatBoard& board);

/// The next stone of a Swap2 opening. The last of the three or of the two leaves the game as even as it can, since the
/// opponent then picks a colour; those before it vary with the seed.
RatedMove openingStone(const Engine& engine, const ThreatBoard& board, const SearchLimits& limits,
                       const std::stop_token& stop);

/// The colour to take when White is to move. Adding two stones hands the choice over, so it is never worth more.
Colour betterColour(const Engine& engine, const ThreatBoard& board, const SearchLimits& limits,
                    const std::stop_token& stop);

} // namespace zhanqi::gomoku
