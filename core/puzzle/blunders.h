#pragma once

#include "core/puzzle/puzzle.h"

/// Puzzles that let a player try again where a review found a blunder.
namespace zhanqi {

inline constexpr std::string_view kBlunderTheme = "blunder";

/// Those that the player made on the main line, in order. Each has the review's best move as its solution, and no id
/// or rating.
std::vector<Puzzle> blundersIn(const Match& match, Seat player);

/// Takes the review's best move, and any other that an analysis does not call a mistake. Never the blunder itself.
Verdict judgeSecondTry(const Puzzle& puzzle, const Observation& known, const Move& move, const SearchLimits& limits,
                       const std::stop_token& stop);

} // namespace zhanqi
