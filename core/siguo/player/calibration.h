#pragma once

#include "core/siguo/player/information_set.h"

/// A search takes all players to be equally good. People are not, and how they have fared so far tells who is the
/// better. So in a game among people alone, the log-odds of every move are shifted by one amount.
namespace zhanqi::siguo {

using CalibrationInputs = std::array<float, kCalibrationInputs.size>;

/// `bestScore` is that of the search's best move.
CalibrationInputs calibrationInputs(const InformationSet& infoSet, double bestScore);

/// The score with its log-odds shifted by the weighted sum of the inputs.
double calibrated(double score, const CalibrationInputs& inputs, std::span<const float> weights);

bool isAmongPeople(const InformationSet& infoSet);

} // namespace zhanqi::siguo
