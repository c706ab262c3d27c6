#pragma once

#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/deduction/odds.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

using Beliefs = std::array<Odds, kPieceCount>;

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
