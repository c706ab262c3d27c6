#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Fits Model::formationWeights so that a real formation beats the same one with two pieces swapped.
void learnFormations(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
