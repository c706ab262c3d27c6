#pragma once

#include "core/game/random.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Makes the tuned policy networks copies of the human one, and starts the evaluation afresh.
void resetTuning(Model& model, Random& random);

/// Policy iteration over games of the tuned network against itself, and now and then against the human one.
/// It goes on from the model's present tunedPolicies, value and leadToOdds, and reports progress on stderr.
void tuneBySelfPlay(Model& model, int games, Random& random);

} // namespace zhanqi::siguo
