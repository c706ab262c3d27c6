#include "core/siguo/player/successive_elimination.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr double kStandardErrors = 1.8;

} // namespace

SuccessiveElimination::SuccessiveElimination(std::vector<Candidate> candidates, float priorSamples, float rareLoss)
    : candidates_(std::move(candidates)), priorSamples_(priorSamples), rareLoss_(rareLoss), active_(size()),
      utilities_(size()), scores_(size()), squaredGaps_(size() * size()) {
    std::iota(active_.begin(), active_.end(), 0);
}

void SuccessiveElimination::record(std::span<const Prospects> results) {
    ++samples_;
    for (const int a : active_) {
        utilities_[a] += results[a].utility();
        scores_[a] += results[a].score();
        for (const int b : active_) {
            const double gap = results[a].utility() - results[b].utility();
            squaredGaps_[a * size() + b] += gap * gap;
        }
    }
    std::ranges::stable_sort(active_, std::greater(), [&](int candidate) { return merit(candidate); });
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
    std::vector<MoveValue> values;
    for (const int candidate : active_) {
        values.push_back({step(candidate), scores_[candidate] / samples_});
    }
    return values;
}

double SuccessiveElimination::merit(int candidate) const {
    const Candidate& entry = candidates_[candidate];
    const double lead = std::max(0.0, 2 * scores_[candidate] / samples_ - 1);
    return (utilities_[candidate] + priorSamples_ * entry.prior) / weight() + entry.preference +
           entry.preferenceIfWon * lead * lead * lead * lead;
}

bool SuccessiveElimination::isBeaten(int candidate, int leader) const {
    const double gap = utilities_[leader] - utilities_[candidate];
    const double squaredDeviations = squaredGaps_[leader * size() + candidate] - gap * gap / samples_;
    const double margin = kStandardErrors * std::sqrt(squaredDeviations + rareLoss_ * rareLoss_) / weight();
    return merit(leader) - merit(candidate) > margin;
}

} // namespace zhanqi::siguo
