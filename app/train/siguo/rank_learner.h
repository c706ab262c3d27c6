#pragma once

#include "app/train/siguo/backpropagation.h"
#include "core/siguo/deduction/rank_inference.h"

namespace zhanqi::siguo {

/// One army at one moment, as somebody knew it, and its true ranks.
struct ArmyExample {
    struct Piece {
        PieceFeatures features;
        RankSet possible;
        Rank truth;
    };

    ArmyFeatures features;
    std::array<Piece, kArmySize> pieces;
};

/// Adds those of the `owners` that are hidden from a viewer who is drawn by lot.
void sampleArmies(const Field& truth, const PublicHistory& history, SeatSet owners, std::vector<ArmyExample>& armies,
                  Random& random);

/// Fits both stages to the true ranks, by cross-entropy. No gradient flows back through the army network's inputs.
class RankLearner {
public:
    /// Keeps the reference. Dropout is for games that are few, which networks that saw all their inputs would overfit.
    RankLearner(BeliefNetworks& networks, bool withDropout)
        : networks_(networks), dropout_(withDropout ? 1 : 0), pieces_(networks.ranks), armies_(networks.armies) {}

    void randomise(Random& random);
    void accumulate(const ArmyExample& army, Random& random);
    void step(float rateScale);

private:
    PieceActivations forwardPieces(const ArmyExample& army, Random& random);

    const BeliefNetworks& networks_;
    float dropout_;
    Backpropagation<RankNetwork> pieces_;
    Backpropagation<ArmyNetwork> armies_;
    std::array<std::vector<WeightedInput>, kArmySize> keptFeatures_;
};

} // namespace zhanqi::siguo
