#include "core/siguo/deduction/odds.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr int kBalancingRounds = 12;

/// Multiplies by the factors, and then scales to a sum of 1.
void rescale(Odds& odds, const Odds& factors) {
    Odds scaled;
    std::ranges::transform(odds, factors, scaled.begin(), std::multiplies());
    const float sum = std::reduce(scaled.begin(), scaled.end());
    const float share = sum > 0 ? 1 / sum : 0;
    std::ranges::transform(scaled, odds.begin(), [&](float chance) { return chance * share; });
}

} // namespace

Odds evenOdds(RankSet possible) {
    Odds odds{};
    for (const Rank rank : kRanks) {
        odds[rank] = has(possible, rank) ? static_cast<float>(kCopies[rank]) : 0;
    }
    return odds;
}

void sinkhornBalance(std::span<Odds> army) {
    Odds factors;
    factors.fill(1);
    for (int round = 0; round < kBalancingRounds; ++round) {
        Odds copies{};
        for (Odds& odds : army) {
            rescale(odds, factors);
            std::ranges::transform(copies, odds, copies.begin(), std::plus());
        }
        for (const Rank rank : kRanks) {
            factors[rank] = copies[rank] > 0 ? static_cast<float>(kCopies[rank]) / copies[rank] : 0;
        }
    }
}

} // namespace zhanqi::siguo
