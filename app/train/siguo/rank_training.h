#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Fits Model::ranks and Model::armies, through the balancing, to whole armies as other seats and onlookers saw them.
void learnRanks(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
