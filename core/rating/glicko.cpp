#include "core/rating/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace zhanqi {
namespace {

/// Glickman's tau: how quickly the volatility may change.
constexpr double kTau = 0.5;
/// A rating as sure as they get is provisional again after about a year away.
constexpr double kIdlePeriodsPerDay = 0.5;

/// The volatility that best explains the improvement that a result suggests. Variances are in log-odds.
double newVolatility(double volatility, double ratingVariance, double resultVariance, double improvement) {
    const double before = std::log(volatility * volatility);
    const auto slopeAt = [&](double logVariance) {
        const double total = ratingVariance + resultVariance + std::exp(logVariance);
        return std::exp(logVariance) * (improvement * improvement - total) / (2 * total * total) -
               (logVariance - before) / (kTau * kTau);
    };
    // The slope falls through zero once, and the prior keeps that point near. So bisection finds it.
    double low = before - 10;
    double high = before + 10;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (slopeAt(middle) > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

} // namespace

double expectedScore(double advantage) {
    return 1 / (1 + std::exp(-advantage / kPointsPerLogit));
}

double advantageFor(double score) {
    return kPointsPerLogit * std::log(score / (1 - score));
}

Rating afterResult(const Rating& before, const RatedResult& result) {
    // Step 1. A result against doubtful opposition weighs less.
    const double doubt = result.deviation / kPointsPerLogit / std::numbers::pi;
    const double weight = 1 / std::sqrt(1 + 3 * doubt * doubt);
    const double expected = std::clamp(expectedScore(weight * (before.value - result.opposition)), 1e-6, 1 - 1e-6);
    const double resultVariance = 1 / (weight * weight * expected * (1 - expected));
    const double surprise = weight * (result.score - expected);

    // Step 2. The player's strength may have drifted since the last game.
    const double ratingVariance = std::pow(before.deviation / kPointsPerLogit, 2);
    const double volatility =
        newVolatility(before.volatility, ratingVariance, resultVariance, resultVariance * surprise);

    // Step 3. Combine what was known with the result, each by its precision.
    const double variance = 1 / (1 / (ratingVariance + volatility * volatility) + 1 / resultVariance);
    return {before.value + kPointsPerLogit * variance * surprise, kPointsPerLogit * std::sqrt(variance), volatility};
}

Rating afterAbsence(const Rating& before, double days) {
    const double drift = kPointsPerLogit * before.volatility * std::sqrt(kIdlePeriodsPerDay * std::max(0.0, days));
    return {before.value, std::min(std::hypot(before.deviation, drift), Rating::kInitialDeviation), before.volatility};
}

} // namespace zhanqi
