#pragma once

#include "core/sanguo/state.h"

namespace zhanqi::sanguo {

struct ScoredMove {
    Seat seat;
    Step step;
    int orderScore;
};

/// Chooses the moves worth searching, without playing them. It keeps its buffers between positions.
class MovePicker {
public:
    /// The attacks that fell something: on `victim` alone unless that is kNoSeat.
    void addAttacks(const State& state, Seat seat, Seat victim, std::vector<ScoredMove>& moves);
    /// The `width` most promising moves that are no attacks.
    void addQuiet(const State& state, Seat seat, std::size_t width, std::vector<ScoredMove>& moves);

private:
    std::vector<Step> steps_;
    std::vector<ScoredMove> quiet_;
};

} // namespace zhanqi::sanguo
