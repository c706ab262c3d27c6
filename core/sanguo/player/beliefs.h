#pragma once

#include "core/game/random.h"
#include "core/sanguo/player/knowledge.h"
#include "core/sanguo/state.h"
#include "core/sanguo/threats.h"

namespace zhanqi::sanguo {

/// Every way to give an army its ranks that fits the evidence on each piece, weighed exactly.
class Beliefs {
public:
    explicit Beliefs(const Observation& observation);

    /// A position that the observing seat could be in.
    State determinize(Random& random) const;
    std::vector<Deduction> deductions() const;
    /// For the fallen too. Of an army that has left the board, they only tell what is possible.
    RankOdds odds() const;

private:
    using RankWeights = std::array<double, kRankCount>;

    struct Army {
        Seat seat;
        /// For each set of ranks given to the first pieces, the weight of all ways to give out the rest.
        std::vector<double> completions;
    };

    std::array<RankWeights, kArmySize> oddsOf(const Army& army) const;

    State seen_;
    std::array<Evidence, kPieceCount> evidence_;
    std::array<RankWeights, kPieceCount> weights_{};
    PieceSet hidden_;
    /// Those with a hidden piece on the board.
    std::vector<Army> armies_;
};

} // namespace zhanqi::sanguo
