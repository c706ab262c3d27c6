#pragma once

#include "core/puzzle/puzzle.h"

/// Puzzles that people make, and that are judged by their listed moves.
namespace zhanqi {

inline constexpr std::string_view kProblemTheme = "problem";
/// One line of a repertoire.
inline constexpr std::string_view kDrillTheme = "drill";

struct ProblemSet {
    static constexpr std::size_t kMostProblems = 2000;

    const Game* game = nullptr;
    std::string title;
    /// Its problems are then all of kDrillTheme, and otherwise of kProblemTheme.
    bool isRepertoire = false;
    std::vector<Puzzle> problems;
};

/// The problem that is set after `lead`. Its solution is `line`, as far as that is legal, up to the solver's move with
/// that number or their last. It is empty if the first is none that a board can take.
Puzzle problemAt(const Match& match, std::span<const Move> lead, std::span<const Move> line, int mostMoves);
/// Its match's moves, and then its solution.
std::vector<Move> wholeLine(const Puzzle& puzzle);

/// What the computer makes of a problem's first move.
struct SolutionCheck {
    /// Nothing for a pass.
    std::optional<Appraisal> listed;
    /// The others that are about as good or better, and whether one of them is clearly better.
    std::vector<Appraisal> rivals;
    bool isBeaten = false;
    std::vector<Appraisal> slowerWins;
};
/// The best move with its line, and a few others.
Analysis analyseProblem(const Game& game, const Observation& known, const std::optional<Move>& listed,
                        const std::stop_token& stop);
SolutionCheck checkSolution(const Game& game, const Observation& known, const Move& listed,
                            const std::stop_token& stop);

/// As PuzzleSolver::judge. A move is right if it keeps to the solution, an alternative or one of the `others`, any way
/// round. In a problem it is also right if it is proven to win as soon.
Verdict judgeByLines(const Puzzle& puzzle, std::span<const Puzzle> others, const Observation& known, const Move& move,
                     const std::stop_token& stop);
/// Whether those moves from that start are the puzzle's line any way round, whatever the solver chose last.
bool wasPlayedThrough(const Puzzle& puzzle, const Start& start, std::span<const Move> played);

} // namespace zhanqi
