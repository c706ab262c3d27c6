#include "core/siguo/player/calibration.h"

#include "core/siguo/player/material.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr double kSurestScore = 0.98;
/// These bring each input to about the size of 1.
constexpr float kWorthPerUnit = 200;
constexpr float kAttackersPerUnit = 4;

} // namespace

CalibrationInputs calibrationInputs(const InformationSet& infoSet, double bestScore) {
    const PublicHistory& history = infoSet.belief.history;
    float lead = 0;
    float fallenAttackers = 0;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const float sign = history.field().areEnemies(infoSet.seat, seatOf(piece)) ? -1 : 1;
        if (history.field().point(piece) != kNoPoint) {
            lead += sign * expectedWorth(infoSet.belief.beliefs[piece]);
        } else if (history.pieceHistory(piece).attacks > 0) {
            fallenAttackers += sign;
        }
    }
    const double score = std::clamp(bestScore, 1 - kSurestScore, kSurestScore);
    return {1, static_cast<float>(std::log(score / (1 - score))), lead / kWorthPerUnit,
            fallenAttackers / kAttackersPerUnit};
}

double calibrated(double score, const CalibrationInputs& inputs, std::span<const float> weights) {
    const double raised = score * std::exp(std::inner_product(inputs.begin(), inputs.end(), weights.begin(), 0.0));
    return raised / (raised + 1 - score);
}

bool isAmongPeople(const InformationSet& infoSet) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (infoSet.belief.history.isPresent(seat) && !infoSet.belief.people[seat]) {
            return false;
        }
    }
    return true;
}

} // namespace zhanqi::siguo
