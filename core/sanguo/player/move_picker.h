#pragma once

#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

struct ScoredMove {
    Step step;
    int orderScore;
};

/// Chooses the moves worth searching for the kingdom to move, without playing them. A list replaces what `moves` held,
/// and has the most promising first.
class MovePicker {
public:
    /// The attacks that fell something: on `victim` alone unless that is kNoSeat.
    void listAttacks(const State& state, Seat victim, std::vector<ScoredMove>& moves);
    /// The `width` most promising moves that are no attacks.
    void listQuiet(const State& state, std::size_t width, std::vector<ScoredMove>& moves);
    /// Whether a step from another position is legal in this one, and no attack.
    bool isQuietMove(const State& state, Step step);

private:
    std::vector<Step> steps_;
};

} // namespace zhanqi::sanguo
