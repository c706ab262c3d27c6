#pragma once

#include "core/puzzle/puzzle.h"
#include "core/siguo/state.h"

namespace zhanqi::siguo {

/// Two questions in hidden play, and a forced win between two players with open ranks.
inline constexpr std::string_view kRankTheme = "rank";
inline constexpr std::string_view kFlagTheme = "flag";
inline constexpr std::string_view kEndingTheme = "ending";

/// A question's length is how far its answer lies from what the solver has seen.
enum Inference {
    /// The piece's own moves, and its battles with ranks that the solver knows, are enough.
    Direct = 1,
    /// Other ranks must be counted out as well.
    ByCounting,
    /// It takes the rank of another hidden piece, which must be worked out first.
    ByChain,
};

/// For ForcedSearch.
struct WinGoal {
    using State = siguo::State;

    Seat solver = kNoSeat;

    static std::vector<Move> moves(const State& state);
    static State after(State state, const Move& move);
    bool isReached(const State& before, const State& after) const;
    /// A quiet move can leave the enemy with none.
    static bool mayReach(const State& /*state*/, const Move& /*move*/) { return true; }
};

const PuzzleSolver& puzzleSolver();

} // namespace zhanqi::siguo
