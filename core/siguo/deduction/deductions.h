#pragma once

#include "core/game/analysis.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// See Game::deduce.
std::vector<Deduction> deductions(const Model& model, const Observation& observation);

} // namespace zhanqi::siguo
