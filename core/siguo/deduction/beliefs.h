#pragma once

#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// The chance of each rank.
using Odds = std::array<float, kRankCount>;
using Beliefs = std::array<Odds, kPieceCount>;

/// The networks' leaning for the piece from one place, from their rectified layers: above 0 for exactly the `possible`
/// ranks.
Odds leaning(const Model& model, const RankNetwork::Layer& piece, const ArmyNetwork::Layer& army, int place,
             RankSet possible);

/// Scales ranks and pieces in turn, until each piece is one piece and each rank has its number of copies.
void balance(std::span<Odds> army);

/// Spreads each army's ranks evenly over the pieces that can have them.
Beliefs evenBeliefs(const Knowledge& knowledge);

/// Leans on how people place and handle each rank.
Beliefs learnedBeliefs(const Model& model, const Chronicle& chronicle, const Knowledge& knowledge);

/// What one seat makes of a game.
struct Insight {
    /// With a `memory`, only so many of the latest plies are remembered.
    Insight(const Model& model, const Observation& observation, std::optional<int> memory = std::nullopt);

    Chronicle chronicle;
    Ranks seen;
    Knowledge knowledge;
    Beliefs beliefs;
};

} // namespace zhanqi::siguo
