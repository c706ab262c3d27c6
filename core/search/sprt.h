#pragma once

#include <cstdint>

namespace zhanqi {

/// The sequential probability ratio test, of whether a player's true score is `high` rather than `low`. A sample is the
/// mean score of the games from one start, so the luck of the start cancels. It errs one time in twenty either way.
class Sprt {
public:
    enum class Verdict : std::uint8_t { Undecided, Low, High };

    Sprt(double low, double high) : low_(low), high_(high) {}

    void add(double score);
    /// By the normal approximation.
    double logLikelihoodRatio() const;
    Verdict verdict() const;

private:
    double low_;
    double high_;
    int samples_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

} // namespace zhanqi
