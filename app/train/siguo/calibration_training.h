#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Fits Model::calibration to who won, by logistic regression. Requires all the rest of the model.
void learnCalibration(Model& model, std::span<const Match> games, Random& random);

} // namespace zhanqi::siguo
