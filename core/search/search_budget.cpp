#include "core/search/search_budget.h"

#include <limits>

namespace zhanqi {
namespace {

constexpr std::int64_t kNoNodeLimit = std::numeric_limits<std::int64_t>::max();
/// Stands for any longer time, which could overflow the clock.
constexpr std::chrono::milliseconds kLongestSearch = std::chrono::years(1);

} // namespace

SearchBudget::SearchBudget(const SearchLimits& limits, std::stop_token stop)
    : deadline_(start_ + std::min(limits.time.value_or(kLongestSearch), kLongestSearch)),
      nodeLimit_(limits.nodes.value_or(kNoNodeLimit)), stop_(std::move(stop)) {}

SearchBudget SearchBudget::forOneOf(int threads) const {
    SearchBudget share = *this;
    if (nodeLimit_ != kNoNodeLimit) {
        share.nodeLimit_ /= threads;
    }
    return share;
}

void SearchBudget::poll() {
    if (total_ != nullptr) {
        total_->fetch_add(nodes_ - std::exchange(nodesInTotal_, nodes_), std::memory_order_relaxed);
    }
    spent_ = spent_ || nodes_ >= nodeLimit_ || stop_.stop_requested() || Clock::now() >= deadline_;
}

double SearchBudget::spentShare() const {
    if (spent_ || nodes_ >= nodeLimit_) {
        return 1;
    }
    if (nodeLimit_ != kNoNodeLimit) {
        return static_cast<double>(nodes_) / static_cast<double>(nodeLimit_);
    }
    const std::chrono::duration<double> elapsed = Clock::now() - start_;
    const std::chrono::duration<double> allowed = deadline_ - start_;
    return elapsed >= allowed ? 1 : elapsed / allowed;
}

SearchLimits withDefaultNodes(SearchLimits limits, std::int64_t nodes) {
    if (isUnlimited(limits)) {
        limits.nodes = nodes;
    }
    return limits;
}

SearchLimits shareOf(SearchLimits limits, int parts) {
    limits.time = limits.time ? std::optional(*limits.time / parts) : std::nullopt;
    limits.nodes = limits.nodes ? std::optional(*limits.nodes / parts) : std::nullopt;
    return limits;
}

SearchLimits SearchBudget::rest(SearchLimits limits) const {
    limits.time = std::max(std::chrono::milliseconds(0),
                           std::chrono::duration_cast<std::chrono::milliseconds>(deadline_ - Clock::now()));
    limits.nodes = std::max<std::int64_t>(1, nodeLimit_ - nodes_);
    return limits;
}

SearchLimits cappedAt(SearchLimits limits, std::int64_t nodes) {
    limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
    limits.threads = 1;
    return limits;
}

} // namespace zhanqi
