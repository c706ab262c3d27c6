#include "core/search/sprt.h"

#include <cmath>

namespace zhanqi {
namespace {

constexpr double kErrorRate = 0.05;
/// A few samples can all be alike, so the variance starts from so many that are as far apart as scores can be.
constexpr double kPriorSamples = 2;
constexpr double kLargestVariance = 0.25;

} // namespace

void Sprt::add(double score) {
    ++samples_;
    sum_ += score;
    squares_ += score * score;
}

double Sprt::logLikelihoodRatio() const {
    if (samples_ == 0) {
        return 0;
    }
    const double mean = sum_ / samples_;
    const double variance = (squares_ - mean * sum_ + kPriorSamples * kLargestVariance) / (samples_ + kPriorSamples);
    return samples_ * (high_ - low_) * (2 * mean - low_ - high_) / (2 * variance);
}

Sprt::Verdict Sprt::verdict() const {
    const double ratio = logLikelihoodRatio();
    if (std::abs(ratio) < std::log((1 - kErrorRate) / kErrorRate)) {
        return Verdict::Undecided;
    }
    return ratio > 0 ? Verdict::High : Verdict::Low;
}

} // namespace zhanqi
