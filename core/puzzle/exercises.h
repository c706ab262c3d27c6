#pragma once

#include "core/puzzle/puzzle.h"

/// Puzzles that let a player try again where a review found a mistake.
namespace zhanqi {

inline constexpr std::string_view kMistakeTheme = "mistake";

/// The confirmed mistakes and blunders of that seat on the main line, in order, where the better move is one on the
/// board. Each has that move as its solution, and no id or rating. See ReviewedMove::seat.
std::vector<Puzzle> exercisesIn(const Match& match, Seat seat);

/// Judges a legal move where a review has found fault with another. The review's own two moves keep their verdicts.
/// Nothing for a move that the critic does not judge.
std::optional<ReviewedMove> judgeSecondTry(const Critic& critic, const Observation& known, const ReviewedMove& first,
                                           const Move& move, const std::stop_token& stop);
/// Whether that mends the fault.
bool isImprovement(const ReviewedMove& second, const ReviewedMove& first);

} // namespace zhanqi
