#pragma once

#include "app/train/siguo/learner.h"
#include "core/game/match.h"
#include "core/siguo/player/move_sheet.h"

namespace zhanqi::siguo {

/// Gathers the wish for each move's rating to rise by its push.
void pushMoves(Learner<MoveNetwork>& learner, const MoveSheet& sheet, std::span<const float> pushes);

/// Fits Model::humanMoves to the moves that people chose. Requires learned beliefs.
void learnMoves(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
