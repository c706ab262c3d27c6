#pragma once

#include "core/game/player.h"
#include "core/siguo/player/information_set.h"
#include "core/siguo/player/playout.h"
#include "core/siguo/player/successive_elimination.h"

#include <functional>

namespace zhanqi::siguo {

/// When a search must end. Its clock starts when it is made. A node is one simulated ply.
class Budget {
public:
    /// With neither time nor nodes it is spent within a second. It never allows more than `mostNodes`.
    Budget(const SearchLimits& limits, std::optional<std::int64_t> mostNodes, std::stop_token stop);

    /// From 0; 1 or more once it is all spent.
    double spent(std::int64_t nodes) const;

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
    std::optional<std::chrono::milliseconds> time_;
    std::optional<std::int64_t> nodes_;
    std::stop_token stop_;
};

struct SearchSettings {
    /// How many moves start the race.
    std::size_t candidates = 10;
    PriorWeight priorWeight;
    PlayoutSettings playouts;
};

struct SearchResult {
    /// The best first, each with the side's point lead added to its gain. Never empty.
    std::vector<SuccessiveElimination::MoveValue> ranking;
    std::int64_t nodes = 0;
};

struct SearchTask {
    SearchSettings settings;
    int threads = 1;
    std::uint64_t seed = 0;
    /// So many moves stay in to the end. The search ends early once one move is left alone.
    std::size_t wanted = 1;
    /// A legal move that stays in as well.
    std::optional<Step> pinned;
    /// Called on the calling thread when another move takes the lead. May be empty.
    std::function<void(const SearchResult&)> progress;
};

/// Information-set Monte Carlo search. It tries at least one determinization, whatever the budget.
SearchResult search(const InformationSet& infoSet, const SearchTask& task, const Budget& budget);

} // namespace zhanqi::siguo
