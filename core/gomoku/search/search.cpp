#include "core/gomoku/search/search.h"

#include "core/gomoku/search/root_search.h"
#include "core/search/parallel.h"

namespace zhanqi::gomoku {
namespace {

/// A thread's board, network state and stack.
constexpr std::int64_t kBytesPerThread = 1 << 20;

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
    const int threads = threadCount(limits);
    std::stop_source finished;
    const std::stop_callback forwardStop(stop, [&] { finished.request_stop(); });
    const SearchBudget threadBudget = SearchBudget(limits, finished.get_token()).forOneOf(threads);
    table.age();

    // Lazy SMP: the helpers only fill the table. Thread 0 gives the answer, and ends them when it has one.
    SearchPlan helperPlan = plan;
    helperPlan.progress = {};
    SearchResult result;
    std::atomic<std::int64_t> nodes = 0;
    SearchPlan mainPlan = plan;
    if (plan.progress) {
        mainPlan.progress = [&](SearchResult news) {
            news.nodes = std::max<std::int64_t>(news.nodes, nodes);
            plan.progress(news);
        };
    }
    runInParallel(threads, finished, [&](int thread) {
        SearchBudget budget = threadBudget;
        budget.countInto(nodes);
        const bool isMain = thread == 0;
        SearchResult found =
            RootSearch(board, isMain ? mainPlan : helperPlan, table, budget, limits.seed).deepen(thread);
        budget.poll();
        if (isMain) {
            result = std::move(found);
            finished.request_stop();
        }
    });
    result.nodes = nodes;
    return result;
}

} // namespace zhanqi::gomoku
