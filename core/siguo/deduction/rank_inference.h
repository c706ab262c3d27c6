#pragma once

#include "core/siguo/deduction/odds.h"
#include "core/siguo/deduction/piece_features.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

// Ranks are inferred in two stages. The rank network reads each piece alone. The army network then reads those odds
// for the whole army, and its logits are added to a second set of the rank network's.

/// Where each stage's logits, one for each rank, start among the rank network's outputs.
inline constexpr int kFirstStageOutputs = 0;
inline constexpr int kSecondStageOutputs = kRankCount;

/// The rank network's hidden layer for the pieces of one army, by place.
struct PieceActivations {
    std::array<RankSet, kArmySize> possible{};
    /// Rectified. Not read for a piece whose rank is known.
    std::array<RankNetwork::Layer, kArmySize> layers{};
};

/// People use a formation either way round, so the army network reads an army both ways.
enum class Orientation : std::uint8_t { Original, Mirrored };

/// The army network's hidden layer for one orientation.
struct ArmyActivations {
    Orientation orientation = Orientation::Original;
    /// Rectified.
    ArmyNetwork::Layer layer{};
};

/// Where the army network finds the piece from the place.
int placeWhen(Orientation orientation, int place);

/// Balanced odds from the handling of each piece alone.
ArmyOdds firstStageOdds(const BeliefNetworks& networks, const PieceActivations& pieces);

/// The army network's inputs: a run of kInputsPerPlace for each place, and after them the orientation.
std::vector<WeightedInput> armyInputs(const ArmyFeatures& features, const ArmyOdds& firstStage,
                                      Orientation orientation);

/// Balanced odds from the pieces and the mean over the orientations. They are above 0 for exactly the possible ranks.
ArmyOdds secondStageOdds(const BeliefNetworks& networks, const PieceActivations& pieces,
                         std::span<const ArmyActivations> passes);

} // namespace zhanqi::siguo
