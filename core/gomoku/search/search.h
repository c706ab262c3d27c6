#pragma once

#include "core/game/player.h"
#include "core/gomoku/search/alpha_beta.h"

#include <functional>

namespace zhanqi::gomoku {

inline constexpr std::size_t kUsualTableBytes = 16 << 20;
inline constexpr int kMostThreads = 64;

struct RatedMove {
    Point point = kNoPoint;
    int score = 0;
    /// The play that is expected, beginning with `point`.
    std::vector<Point> line;
};

struct SearchResult {
    /// The best first. Empty only if every empty point is a foul, or left out.
    std::vector<RatedMove> moves;
    int depth = 0;
    std::int64_t nodes = 0;
};

struct SearchPlan {
    SearchSettings settings;
    /// In moves.
    int depth = 100;
    /// The further depths spent on looking for a quicker win once all is decided.
    int extraDepths = 3;
    /// How many of the best moves get a score of their own. Where only a few do not lose at once, there are no more.
    int moves = 1;
    /// A legal move that is rated as well, last, if it is not among the best.
    Point alsoRated = kNoPoint;
    /// Moves that give way to any other that is as good, within the settings' noise.
    std::vector<Point> avoided;
    /// Moves that are not looked at.
    std::vector<Point> leftOut;
    /// A move that is the only one gets no search, and so no score worth the name.
    bool onlyChooses = false;
    /// Called on the calling thread after each depth. May be empty.
    std::function<void(const SearchResult&)> progress;
};

/// Iterative deepening on `limits.threads` threads that share the table. It ends at the first of the limits that are
/// set, or when all is decided. However soon that is, it takes a five, blocks one, and plays no foul. An exception on
/// any of the threads ends the search, and is thrown here.
SearchResult search(const ThreatBoard& board, const SearchPlan& plan, const SearchLimits& limits,
                    TranspositionTable& table, const std::stop_token& stop);

/// Enough for what a search within the limits can find, and no more than `limits.memory`, or else `usualMost`, allows.
std::size_t tableBytes(const SearchLimits& limits, std::size_t usualMost);

} // namespace zhanqi::gomoku
