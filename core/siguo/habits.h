#pragma once

#include "core/review/summary.h"
#include "core/siguo/army.h"

namespace zhanqi::siguo {

/// How one player tends to play, counted over their games.
struct Habits {
    explicit Habits(std::span<const PlayedSeat> games);

    /// By rank: the piece that made the first move. And how many of those moves were attacks, or went into a camp.
    std::array<int, kRankCount> firstMovers{};
    int firstAttacks = 0;
    int firstCamps = 0;
    /// Among four players, on the seat that moves after theirs and on the one before.
    int attacksOnRight = 0;
    int attacksOnLeft = 0;
    /// Moves that put a Major or less next to a stronger enemy which had won a battle, outside a camp.
    int bluffs = 0;
    /// By rank: the piece set up on the next point behind each Major General.
    std::array<int, kRankCount> behindMajorGenerals{};
};

} // namespace zhanqi::siguo
