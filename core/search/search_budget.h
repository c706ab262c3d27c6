#pragma once

#include "core/game/player.h"

#include <atomic>

namespace zhanqi {

/// Counts a search's nodes, and says when the first of its limits is met: nodes, time or a request to stop. The clock
/// starts when it is made, and copies keep that start. One thread at a time may use it.
class SearchBudget {
public:
    using Clock = std::chrono::steady_clock;

    /// A limit that is not set is never met.
    explicit SearchBudget(const SearchLimits& limits = {}, std::stop_token stop = {});

    /// A copy with the same deadline, for one of so many threads that divide the nodes evenly.
    SearchBudget forOneOf(int threads) const;

    /// The limits with the time and nodes that are left.
    SearchLimits rest(SearchLimits limits) const;
    /// Adds its nodes to a total at every poll, for another thread to read. The total must outlive it.
    void countInto(std::atomic<std::int64_t>& total) { total_ = &total; }

    std::int64_t nodes() const { return nodes_; }
    /// As of the last poll. Once it is, it stays so.
    bool isSpent() const { return spent_; }

    /// For an inner loop. The clock costs more than a node, so it polls only now and then, and at the node limit.
    void countNode() {
        if (++nodes_ >= nodeLimit_ || nodes_ % kNodesPerPoll == 0) {
            poll();
        }
    }

    /// For a search that chooses when to poll.
    void addNodes(std::int64_t count) { nodes_ += count; }
    /// Looks at every limit.
    void poll();
    /// From 0 to 1. With both limits it follows the nodes, so that play repeats whenever there is time enough.
    double spentShare() const;

private:
    static constexpr std::int64_t kNodesPerPoll = 128;

    Clock::time_point start_ = Clock::now();
    Clock::time_point deadline_;
    std::int64_t nodeLimit_;
    std::stop_token stop_;
    std::int64_t nodes_ = 0;
    bool spent_ = false;
    std::atomic<std::int64_t>* total_ = nullptr;
    std::int64_t nodesInTotal_ = 0;
};

/// Whether the player's own default applies.
inline bool isUnlimited(const SearchLimits& limits) {
    return !limits.time && !limits.nodes;
}

/// With that node limit if they are unlimited.
SearchLimits withDefaultNodes(SearchLimits limits, std::int64_t nodes);
/// The limits for one of so many equal parts of a job.
SearchLimits shareOf(SearchLimits limits, int parts);
/// With that node limit unless they have a lower one, and on one thread.
SearchLimits cappedAt(SearchLimits limits, std::int64_t nodes);

} // namespace zhanqi
