#pragma once

#include "core/puzzle/puzzle.h"

/// Puzzles that let a player try again where a review found a blunder.
namespace zhanqi {

inline constexpr std::string_view kBlunderTheme = "blunder";

struct Blunder {
    /// Its solution is the review's best move. It has no id and no rating.
    Puzzle puzzle;
    ReviewedMove reviewed;
};

/// Those that the player made on the main line, in order.
std::vector<Blunder> blundersIn(const Match& match, Seat player);

/// Takes the review's best move, and any other that an analysis does not call a mistake. Never the blunder itself.
Verdict judgeSecondTry(const Blunder& blunder, const Observation& known, const Move& move, const SearchLimits& limits,
                       const std::stop_token& stop);

} // namespace zhanqi
