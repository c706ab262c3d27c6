#pragma once

#include "app/train/siguo/backpropagation.h"
#include "core/game/match.h"
#include "core/siguo/player/move_features.h"

namespace zhanqi::siguo {

/// Takes the loss's gradient at each move's logit.
void addPolicyGradients(Backpropagation<PolicyNetwork>& backprop, const MoveFeatures& encoded,
                        std::span<const float> gradients);

/// Fits Model::humanPolicy to the moves that people chose. Requires learned beliefs.
void learnHumanPolicy(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
