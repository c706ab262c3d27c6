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
        const Candidate& entry = candidates_[candidate];
        const bool mustStay = kept.size() < fewest || entry.pinned || samples_ < entry.leastSamples;
        if (mustStay || (kept.size() < most && !isBeaten(candidate, active_.front()))) {
            kept.push_back(candidate);
        }
    }
    active_ = std::move(kept);
}

std::vector<SuccessiveElimination::MoveValue> SuccessiveElimination::ranking() const {
    const int leader = active_.front();
    // The leader gets its mean gain, and each other move that less its gap in score, so that the order holds.
    std::vector<MoveValue> values;
    for (const int candidate : active_) {
        const double gap = (score(candidate) - score(leader)) * weight();
        values.push_back({step(candidate), (sums_[leader] + gap) / samples_});
    }
    return values;
}

double SuccessiveElimination::score(int candidate) const {
    const Candidate& entry = candidates_[candidate];
    const double mean = (sums_[candidate] + priorWeight_.initial * entry.prior) / weight();
    return mean + priorWeight_.constant * entry.prior + entry.bonus;
}

bool SuccessiveElimination::isBeaten(int candidate, int leader) const {
    const double gap = sums_[leader] - sums_[candidate];
    const double squaredDeviations = squaredGaps_[leader * size() + candidate] - gap * gap / samples_;
    const double margin = kStandardErrors * std::sqrt(squaredDeviations + kPriorSquaredGap) / weight();
    return score(leader) - score(candidate) > margin;
}

} // namespace zhanqi::siguo
