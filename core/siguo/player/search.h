#pragma once

#include "core/game/search_budget.h"
#include "core/siguo/player/information_set.h"
#include "core/siguo/player/playout.h"
#include "core/siguo/player/successive_elimination.h"

#include <functional>

namespace zhanqi::siguo {

struct SearchSettings {
    /// How many of the policy's likeliest moves become candidates.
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

/// Where there is neither time nor nodes, the limits of a search that ends within a second.
SearchLimits withDefaultBudget(SearchLimits limits);

/// Information-set Monte Carlo search, in which a node is one simulated ply. It tries at least one determinization,
/// whatever the budget. An exception on any of the threads ends the search, and is thrown here.
SearchResult search(const InformationSet& infoSet, const SearchTask& task, const SearchBudget& budget);

} // namespace zhanqi::siguo
