#pragma once

#include "core/game/analysis.h"

namespace zhanqi::gomoku {

/// See Game::analyse. Where a five or an open three leaves only a few moves that do not lose at once, it gives no more
/// than those. Until the colours of a Swap2 opening are settled, scores are for the player who acts.
Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop);
/// See Game::explain.
void explainMove(const Observation& observation, Appraisal& appraisal);

} // namespace zhanqi::gomoku
