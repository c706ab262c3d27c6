#pragma once

#include "core/game/player.h"
#include "core/siguo/player/mind.h"
#include "core/siguo/player/playout.h"
#include "core/siguo/player/race.h"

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

struct SearchStyle {
    /// How many moves start the race.
    std::size_t runners = 10;
    Trust trust;
    PlayoutStyle playouts;
};

struct Verdict {
    /// The best first, each with the side's standing added to its gain. Never empty.
    std::vector<Race::Placing> placings;
    std::int64_t nodes = 0;
};

struct SearchTask {
    SearchStyle style;
    int threads = 1;
    std::uint64_t seed = 0;
    /// So many moves stay in to the end. The search ends early once one move is left alone.
    std::size_t wanted = 1;
    /// A legal move that stays in as well.
    std::optional<Step> pinned;
    /// Called on the calling thread when another move takes the lead. May be empty.
    std::function<void(const Verdict&)> progress;
};

/// Information-set Monte Carlo search. It tries at least one world, whatever the budget.
Verdict search(const Mind& mind, const SearchTask& task, const Budget& budget);

} // namespace zhanqi::siguo
