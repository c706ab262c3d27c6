#pragma once

#include "core/siguo/deduction/odds.h"
#include "core/siguo/deduction/piece_features.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// The rank network's outputs come in two runs of a number for each rank.
inline constexpr int kFirstStageOutputs = 0;
inline constexpr int kSecondStageOutputs = kRankCount;

/// What the rank network makes of the pieces of one army, by place.
struct PieceActivations {
    std::array<RankSet, kArmySize> possible{};
    /// Rectified. Not read for a piece whose rank is known.
    std::array<RankNetwork::Layer, kArmySize> layers{};
};

/// People use a formation either way round, so the army network reads an army both ways.
enum class Orientation : std::uint8_t { Original, Mirrored };

/// What the army network makes of an army that faces one way.
struct ArmyActivations {
    Orientation orientation = Orientation::Original;
    /// Rectified.
    ArmyNetwork::Layer layer{};
};

/// Where the army network finds the piece from the place.
int placeWhen(Orientation orientation, int place);

/// Balanced odds from the handling of each piece alone.
ArmyOdds firstStageOdds(const Model& model, const PieceActivations& pieces);

/// The army network's inputs: a run of kInputsPerPlace for each place, and after them the facing.
std::vector<WeightedInput> armyInputs(const ArmyFeatures& features, const ArmyOdds& firstStage,
                                      Orientation orientation);

/// Balanced odds from the pieces and the mean of the readings. They are above 0 for exactly the possible ranks.
ArmyOdds secondStageOdds(const Model& model, const PieceActivations& pieces, std::span<const ArmyActivations> passes);

} // namespace zhanqi::siguo
