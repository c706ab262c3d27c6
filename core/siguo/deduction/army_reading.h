#pragma once

#include "core/siguo/deduction/odds.h"
#include "core/siguo/deduction/piece_features.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// The rank network's outputs come in two runs of a number for each rank.
inline constexpr int kFirstGuessOutputs = 0;
inline constexpr int kVerdictOutputs = kRankCount;

/// What the rank network makes of the pieces of one army, by place.
struct PieceReadings {
    std::array<RankSet, kArmySize> possible{};
    /// Rectified. Not read for a piece whose rank is known.
    std::array<RankNetwork::Layer, kArmySize> layers{};
};

/// People use a formation either way round, so the army network reads an army both ways.
enum class Facing : std::uint8_t { AsItStands, Mirrored };

/// What the army network makes of an army that faces one way.
struct ArmyReading {
    Facing facing = Facing::AsItStands;
    /// Rectified.
    ArmyNetwork::Layer layer{};
};

/// Where the army network finds the piece from the place.
int placeWhen(Facing facing, int place);

/// Balanced odds from the handling of each piece alone.
ArmyOdds firstGuess(const Model& model, const PieceReadings& pieces);

/// The army network's inputs: a run of kInputsPerPlace for each place, and after them the facing.
std::vector<GradedInput> armyInputs(const ArmyFeatures& features, const ArmyOdds& guess, Facing facing);

/// Balanced odds from the pieces and the mean of the readings. They are above 0 for exactly the possible ranks.
ArmyOdds verdict(const Model& model, const PieceReadings& pieces, std::span<const ArmyReading> readings);

} // namespace zhanqi::siguo
