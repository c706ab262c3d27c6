#pragma once

#include "core/gomoku/search/search.h"

#include <memory>
#include <mutex>

namespace zhanqi::gomoku {

/// Picks moves at one level of play. It may be used from several threads at once.
class Engine {
public:
    /// Only the lowest level can be gentle.
    explicit Engine(int level, bool isGentle = false) : level_(level), isGentle_(isGentle && level == kLowestLevel) {}

    /// A search by the clock alone builds on the one before. Any other starts afresh, and so repeats exactly.
    /// The level sets the plan's noise and depth.
    SearchResult think(const ThreatBoard& board, const SearchLimits& limits, const std::stop_token& stop,
                       SearchPlan plan = {.onlyChooses = true}) const;
    /// For the side to move, which must have a move.
    int scoreOf(const ThreatBoard& board, const SearchLimits& limits, const std::stop_token& stop) const;

    int level() const { return level_; }
    /// The level's own caps applied to the limits, or its own budget if there are none.
    SearchLimits capped(const SearchLimits& limits) const;
    /// The next search starts afresh.
    void clearTable();

private:
    std::unique_ptr<TranspositionTable> takeTable(const SearchLimits& limits) const;

    int level_;
    bool isGentle_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<TranspositionTable> keptTable_;
};

} // namespace zhanqi::gomoku
