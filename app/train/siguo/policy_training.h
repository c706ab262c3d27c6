#pragma once

#include "app/train/siguo/backpropagation.h"
#include "core/game/match.h"
#include "core/siguo/player/move_features.h"

namespace zhanqi::siguo {

/// Gathers the wish for each move's logit to rise by its push.
void addPolicyGradients(Backpropagation<PolicyNetwork>& backprop, const MoveFeatures& encoded,
                        std::span<const float> gradients);

/// Fits Model::humanPolicy to the moves that people chose. Requires learned beliefs.
void learnHumanPolicy(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
