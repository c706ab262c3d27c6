#include "core/siguo/player/successive_elimination.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr double kStandardErrors = 1.8;
/// Few determinizations can all miss a rare disaster, so a squared difference of this size is assumed among them.
constexpr double kPriorSquaredGap = 150.0 * 150.0;

} // namespace

SuccessiveElimination::SuccessiveElimination(std::vector<Candidate> candidates, PriorWeight priorWeight)
    : candidates_(std::move(candidates)), priorWeight_(priorWeight), active_(candidates_.size()),
      sums_(candidates_.size()), squaredGaps_(candidates_.size() * candidates_.size()) {
    std::iota(active_.begin(), active_.end(), 0);
}

void SuccessiveElimination::record(std::span<const float> gains) {
    ++samples_;
    for (const int a : active_) {
        sums_[a] += gains[a];
        for (const int b : active_) {
            const double gap = gains[a] - gains[b];
            squaredGaps_[a * size() + b] += gap * gap;
        }
    }
    std::ranges::stable_sort(active_, std::greater(), [&](int candidate) { return score(candidate); });
}

void SuccessiveElimination::eliminate(std::size_t fewest, std::size_t most) {
    std::vector<int> kept;
    for (const int candidate : active_) {
        if (kept.size() < fewest || candidates_[candidate].pinned || samples_ < candidates_[candidate].leastSamples ||
            (kept.size() < most && !isBeaten(candidate, active_.front()))) {
            kept.push_back(candidate);
        }
    }
    active_ = std::move(kept);
}

std::vector<SuccessiveElimination::MoveValue> SuccessiveElimination::ranking() const {
    const int leader = active_.front();
    std::vector<MoveValue> ranking;
    for (const int candidate : active_) {
        ranking.push_back(
            {step(candidate), (sums_[leader] + (score(candidate) - score(leader)) * weight()) / samples_});
    }
    return ranking;
}

double SuccessiveElimination::score(int candidate) const {
    const Candidate& entry = candidates_[candidate];
    return (sums_[candidate] + priorWeight_.initial * entry.prior) / weight() + priorWeight_.constant * entry.prior +
           entry.bonus;
}

bool SuccessiveElimination::isBeaten(int candidate, int leader) const {
    const double gap = sums_[leader] - sums_[candidate];
    const double spread = squaredGaps_[leader * size() + candidate] - gap * gap / samples_ + kPriorSquaredGap;
    return score(leader) - score(candidate) > kStandardErrors * std::sqrt(spread) / weight();
}

} // namespace zhanqi::siguo
