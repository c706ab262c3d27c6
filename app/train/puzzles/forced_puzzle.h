#pragma once

#include "app/train/puzzles/puzzle_setter.h"
#include "core/puzzle/forced_search.h"

#include <cmath>

namespace zhanqi {

/// A puzzle of reaching the goal in as few moves as can be, if those are wanted and no more than `longest`. It has only
/// a few right first moves, and is small enough for any move to be judged while a player waits.
template <class Goal>
std::optional<Puzzle> forcedPuzzle(const Match& match, const Goal& goal, const typename Goal::State& state,
                                   std::string_view theme, int longest, const IsWanted& isWanted) {
    constexpr std::int64_t kMostNodes = 600'000;
    constexpr std::size_t kMostFirstMoves = 3;
    while (longest > 0 && !isWanted(theme, longest)) {
        --longest;
    }
    SearchBudget budget({.nodes = kMostNodes});
    ForcedSearch search(goal, budget);
    const std::optional<int> length = search.shortestLength(state, longest);
    if (!length || !isWanted(theme, *length)) {
        return std::nullopt;
    }
    const std::vector<Move> right = search.winningMoves(state, *length, kMostFirstMoves + 1);
    if (budget.isSpent() || right.size() > kMostFirstMoves || right.front() == Move::pass()) {
        return std::nullopt;
    }
    Puzzle puzzle{.theme = std::string(theme), .match = match, .length = *length};
    const std::vector<Observation> turns = playOut(puzzle, right.front());
    // The last move is plain to see, unless it is the only one. A later move is half chosen with the first.
    double bits = std::log2(static_cast<double>(turns.at(0).legalMoves.size()) / static_cast<double>(right.size()));
    for (std::size_t turn = 1; turn + 1 < turns.size(); ++turn) {
        bits += std::log2(turns[turn].legalMoves.size()) / 2;
    }
    puzzle.rating = estimatedRating(puzzle.length, bits);
    return puzzle;
}

} // namespace zhanqi
