#pragma once

#include "core/gomoku/opening/opening_book.h"
#include "core/gomoku/player/engine.h"

/// The computer's part in an opening under one of Renju's tournament rules. Both functions require one that is not
/// over.
namespace zhanqi::gomoku {

struct RatedEntry {
    Move move;
    /// For the player who acts, if both go on as well as they can.
    int score = 0;
};

/// The best first, and never empty. Of stones that are alike by symmetry it has one. It searches only where the book
/// has nothing to say.
std::vector<RatedEntry> rateEntries(const Engine& engine, const Observation& observation, const SearchLimits& limits,
                                    const std::stop_token& stop);

/// One of those: the nearer the best, the higher the engine's level. The seed varies it, and the way round it is.
Move chooseEntry(const Engine& engine, const Observation& observation, const SearchLimits& limits,
                 const std::stop_token& stop);

} // namespace zhanqi::gomoku
