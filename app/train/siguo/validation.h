#pragma once

#include "app/train/siguo/human_games.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Prints the log-loss of the beliefs and of the chances of winning, and the hit rate of the move model on the
/// validation games, and how generated formations compare with all the real ones.
void printValidation(const Model& model, const HumanGames& games, Random& random);

} // namespace zhanqi::siguo
