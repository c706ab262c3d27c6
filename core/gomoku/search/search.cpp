#include "core/gomoku/search/search.h"

#include "core/gomoku/search/root_search.h"

#include <atomic>
#include <system_error>
#include <thread>

namespace zhanqi::gomoku {
namespace {

/// A thread's board, network state and stack.
constexpr std::int64_t kBytesPerThread = 1 << 20;
constexpr int kMostThreads = 64;

int threadCount(const SearchLimits& limits) {
    const std::int64_t affordable = limits.memory ? *limits.memory / (2 * kBytesPerThread) : kMostThreads;
    return static_cast<int>(
        std::clamp<std::int64_t>(std::min<std::int64_t>(limits.threads, affordable), 1, kMostThreads));
}

} // namespace

std::size_t tableBytes(const SearchLimits& limits, std::size_t usualMost) {
    constexpr double kBytesPerNode = 24;
    constexpr double kNodesPerMillisecond = 1500;
    constexpr double kLeast = 1 << 16;
    const int threads = threadCount(limits);
    double bytes =
        static_cast<double>(limits.memory ? *limits.memory - threads * kBytesPerThread : std::int64_t(usualMost));
    if (limits.nodes) {
        bytes = std::min(bytes, static_cast<double>(*limits.nodes) * kBytesPerNode);
    }
    if (limits.time) {
        bytes =
            std::min(bytes, static_cast<double>(limits.time->count()) * threads * kNodesPerMillisecond * kBytesPerNode);
    }
    return static_cast<std::size_t>(std::max(bytes, kLeast));
}

SearchResult search(const ThreatBoard& board, const SearchPlan& plan, const SearchLimits& limits,
                    TranspositionTable& table, const std::stop_token& stop) {
    constexpr std::chrono::milliseconds kLongestTime = std::chrono::years(1);
    const auto deadline = Budget::Clock::now() + std::min(limits.time.value_or(kLongestTime), kLongestTime);
    const int threads = threadCount(limits);
    const std::int64_t nodesEach = limits.nodes.value_or(Budget::kNoLimit) / threads;
    table.age();

    SearchPlan helperPlan = plan;
    helperPlan.progress = {};
    std::atomic<std::int64_t> helperNodes = 0;
    std::vector<std::jthread> helpers;
    const auto help = [&](const std::stop_token& dismissed, int number) {
        Budget budget(nodesEach, deadline, dismissed);
        RootSearch(board, helperPlan, table, budget, limits.seed).deepen(number);
        helperNodes += budget.nodes();
    };
    try {
        for (int number = 1; number < threads; ++number) {
            helpers.emplace_back(help, number);
        }
    } catch (const std::system_error&) {
        // The threads that did start are enough.
    }

    Budget budget(nodesEach, deadline, stop);
    SearchResult result = RootSearch(board, plan, table, budget, limits.seed).deepen(0);
    std::ranges::for_each(helpers, &std::jthread::request_stop);
    helpers.clear();
    result.nodes += helperNodes;
    return result;
}

} // namespace zhanqi::gomoku
