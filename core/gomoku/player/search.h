#pragma once

#include "core/game/player.h"
#include "core/game/random.h"
#include "core/gomoku/player/threat_board.h"

namespace zhanqi::gomoku {

/// How far a search looks and how carefully it judges.
struct Skill {
    int depth;
    /// How many fours in a row it follows beyond that depth.
    int fours;
    /// The most by which it misjudges a move.
    int sloppiness;
};

struct Verdict {
    /// kNoPoint if the colour has no move that is not a foul.
    Point point = kNoPoint;
    /// For the mover; beyond ±kDecided the game is won or lost by force.
    int score = 0;
    std::int64_t nodes = 0;
};

inline constexpr int kDecided = 900'000;

/// Iterative-deepening alpha-beta over the most threatening points, on one thread. Whatever the skill and however soon
/// it is stopped, it takes a five, blocks one, and plays no foul. It avoids the points in `regretted` if it can.
Verdict search(const Grid& grid, Colour colour, const Skill& skill, const SearchLimits& limits,
               const std::stop_token& stop, const std::vector<Point>& regretted = {});

} // namespace zhanqi::gomoku
