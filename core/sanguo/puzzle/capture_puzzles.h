#pragma once

#include "core/puzzle/puzzle.h"
#include "core/sanguo/state.h"

/// Sanguo's puzzles, which are all in open play.
namespace zhanqi::sanguo {

/// To put a kingdom out, and to capture anything by surrounding it.
inline constexpr std::string_view kStateTheme = "state";
inline constexpr std::string_view kSurroundTheme = "surround";

/// For ForcedSearch.
struct CaptureGoal {
    using State = sanguo::State;

    Seat solver = kNoSeat;
    /// Or else the goal is a State, taken in any way.
    bool surrounds = false;

    static std::vector<Move> moves(const State& state) { return state.legalMoves(); }
    static State after(State state, const Move& move);
    bool isReached(const State& before, const State& after) const;
    bool mayReach(const State& state, const Move& move) const;
};

const PuzzleSolver& puzzleSolver();

} // namespace zhanqi::sanguo
