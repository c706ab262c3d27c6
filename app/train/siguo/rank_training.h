#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Fits Model::ofPeople afresh, through the balancing, to whole armies as other seats and onlookers saw them: in the
/// games, and in the human policy's imitations of them.
void learnRanks(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
