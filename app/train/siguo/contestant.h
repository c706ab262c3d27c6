#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

#include <functional>

namespace zhanqi::siguo {

/// Chooses the next move of a match, at whose end the referee is. Threads may share it. Throws std::runtime_error.
using Contestant = std::function<Move(const Match& match, const Referee& referee, std::uint64_t seed)>;

/// docs/siguo-training.md gives the names. Keeps a reference to the model. Throws std::runtime_error.
Contestant contestantNamed(const Model& model, const std::string& name);

} // namespace zhanqi::siguo
