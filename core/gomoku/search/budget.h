#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace zhanqi::gomoku {

/// Counts one thread's nodes, and says when it must stop.
class Budget {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();

    explicit Budget(std::int64_t nodeLimit = kNoLimit, Clock::time_point deadline = Clock::time_point::max(),
                    std::stop_token stop = {})
        : nodeLimit_(nodeLimit), deadline_(deadline), stop_(std::move(stop)) {}

    std::int64_t nodes() const { return nodes_; }
    /// Once it is, it stays so, and whatever a search then returns has no meaning.
    bool isSpent() const { return spent_; }

    void countNode() {
        if (++nodes_ >= nodeLimit_ || nodes_ % kNodesBetweenChecks == 0) {
            check();
        }
    }

    void check() { spent_ = spent_ || nodes_ >= nodeLimit_ || stop_.stop_requested() || Clock::now() >= deadline_; }

private:
    static constexpr std::int64_t kNodesBetweenChecks = 128;

    std::int64_t nodeLimit_;
    Clock::time_point deadline_;
    std::stop_token stop_;
    std::int64_t nodes_ = 0;
    bool spent_ = false;
};

} // namespace zhanqi::gomoku
