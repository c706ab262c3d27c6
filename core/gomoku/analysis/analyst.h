#pragma once

#include "core/game/analysis.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// See Game::analyse. Where a five or an open three leaves only a few moves that do not lose at once, it gives no more
/// than those. While an opening rule has more to ask, goals are ignored and scores are for the player who acts.
Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop);
/// The same once it has not. `bias` is the score that counts as even for the goal kEvenMoves.
Analysis analyseBoard(const ThreatBoard& board, const AnalysisRequest& request, const std::stop_token& stop,
                      int bias = 0);

} // namespace zhanqi::gomoku
