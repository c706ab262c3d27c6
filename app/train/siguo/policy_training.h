#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Fits Model::humanPolicy to the moves that people chose. Requires learned beliefs.
void learnHumanPolicy(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
