#pragma once

#include "core/game/analysis.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// See Game::analyse. Replies depend on hidden ranks, so a line holds only its first move.
Analysis analysePosition(const Model& model, const Observation& observation, const AnalysisRequest& request,
                         const std::stop_token& stop);
/// See Game::explain.
void explainMove(const Model& model, const Observation& observation, Appraisal& appraisal);

} // namespace zhanqi::siguo
