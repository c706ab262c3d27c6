#include "core/siguo/player/race.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr double kStandardErrors = 1.8;
/// Few worlds can all miss a rare disaster, so a squared difference of this size is assumed among them.
constexpr double kUnseenGap = 150.0 * 150.0;

} // namespace

Race::Race(std::vector<Runner> runners, Trust trust)
    : runners_(std::move(runners)), trust_(trust), running_(runners_.size()), sums_(runners_.size()),
      gaps_(runners_.size() * runners_.size()) {
    std::iota(running_.begin(), running_.end(), 0);
}

void Race::record(std::span<const float> gains) {
    ++worlds_;
    for (const int a : running_) {
        sums_[a] += gains[a];
        for (const int b : running_) {
            const double gap = gains[a] - gains[b];
            gaps_[a * size() + b] += gap * gap;
        }
    }
    std::ranges::stable_sort(running_, std::greater(), [&](int runner) { return merit(runner); });
}

void Race::thin(std::size_t fewest, std::size_t most) {
    std::vector<int> kept;
    for (const int runner : running_) {
        if (kept.size() < fewest || runners_[runner].pinned || worlds_ < runners_[runner].leastWorlds ||
            (kept.size() < most && !isBeaten(runner, running_.front()))) {
            kept.push_back(runner);
        }
    }
    running_ = std::move(kept);
}

std::vector<Race::Placing> Race::placings() const {
    const int leader = running_.front();
    std::vector<Placing> placings;
    for (const int runner : running_) {
        placings.push_back({step(runner), (sums_[leader] + (merit(runner) - merit(leader)) * weight()) / worlds_});
    }
    return placings;
}

double Race::merit(int runner) const {
    const Runner& entry = runners_[runner];
    return (sums_[runner] + trust_.fading * entry.prior) / weight() + trust_.lasting * entry.prior + entry.bonus;
}

bool Race::isBeaten(int runner, int leader) const {
    const double gap = sums_[leader] - sums_[runner];
    const double spread = gaps_[leader * size() + runner] - gap * gap / worlds_ + kUnseenGap;
    return merit(leader) - merit(runner) > kStandardErrors * std::sqrt(spread) / weight();
}

} // namespace zhanqi::siguo
