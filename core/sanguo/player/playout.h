#pragma once

#include "core/sanguo/player/evaluation.h"
#include "core/search/search_budget.h"

namespace zhanqi::sanguo {

/// Looks ahead by letting each kingdom play the move that looks best to it. It keeps references to the network and the
/// budget, where it counts each evaluation as a node. Every position must have all its ranks.
class Playout {
public:
    /// The last two arguments are as for an Evaluator.
    Playout(const Network& network, const State& root, SearchBudget& budget, int movesPlayed, float rivalry = 1);

    /// The mover's score for the step, from the positions that it and so many further moves lead to. With one seed,
    /// playouts from like positions consider like moves.
    int playOn(const State& root, Step step, int plies = 0, std::uint64_t seed = 0);
    const Evaluator& evaluatorOf(Seat seat) const { return evaluators_[seat]; }

private:
    int scoreOfMove(const State& before, const State& after);
    bool isMated(State state, Seat seat, Seat by);
    void playGreedily(State& state, std::uint64_t seed);

    std::array<Evaluator, kSeatCount> evaluators_;
    SearchBudget& budget_;
    std::vector<Step> steps_;
    std::vector<Step> parries_;
};

} // namespace zhanqi::sanguo
