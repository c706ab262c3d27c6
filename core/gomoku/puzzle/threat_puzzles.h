#pragma once

#include "core/gomoku/threats/threat_board.h"
#include "core/puzzle/puzzle.h"

namespace zhanqi::gomoku {

/// A newcomer's, of one move each.
inline constexpr std::string_view kFiveTheme = "five";
inline constexpr std::string_view kBlockTheme = "block";
inline constexpr std::string_view kOpenFourTheme = "open-four";
/// Three ways to a five, and the one move that stops a forced win.
inline constexpr std::string_view kFoursTheme = "fours";
inline constexpr std::string_view kThreesTheme = "threes";
inline constexpr std::string_view kFoulTheme = "foul";
inline constexpr std::string_view kDefenceTheme = "defence";

/// Whether that move does what one of the first three asks.
bool solvesAtOnce(std::string_view theme, const ThreatBoard& board, Point point);

/// What ThreatSolver gets for one verdict.
inline constexpr std::int64_t kNodesForVerdict = 2'000'000;

/// A win need not be the quickest, nor of the puzzle's theme. Where threats alone do not prove it, the engine may.
const PuzzleSolver& puzzleSolver();

} // namespace zhanqi::gomoku
