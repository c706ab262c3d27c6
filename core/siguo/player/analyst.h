#pragma once

#include "core/game/analysis.h"
#include "core/siguo/player/information_set.h"

namespace zhanqi::siguo {

/// See Game::analyse. Replies depend on hidden ranks, so a line holds only its first move.
Analysis analysePosition(const Model& model, const Observation& observation, const AnalysisRequest& request,
                         const std::stop_token& stop);
/// Gives a move on the board its motive and grounds.
void explainMove(const InformationSet& infoSet, const Determinization& asSeen, Appraisal& appraisal);

} // namespace zhanqi::siguo
