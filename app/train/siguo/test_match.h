#pragma once

#include "core/game/series.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// `greedy`, `model` for the move model's first choice, or a level. A level may be followed by limits of its own, as
/// in `5@20ms` or `5@3000` for nodes. Keeps a reference to the model. Throws std::runtime_error.
std::shared_ptr<const Player> playerNamed(const Model& model, const std::string& name);

/// Plays the series, and prints how the first player did.
void playTestMatch(const Series& series);

} // namespace zhanqi::siguo
