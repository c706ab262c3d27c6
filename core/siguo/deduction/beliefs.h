#pragma once

#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/deduction/odds.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

using Beliefs = std::array<Odds, kPieceCount>;

/// Spreads each army's ranks evenly over the pieces that can have them.
Beliefs evenBeliefs(const Knowledge& knowledge);

/// Leans on how people place and handle each rank, or for the other seats how computers do.
Beliefs learnedBeliefs(const Model& model, const PublicHistory& history, const Knowledge& knowledge, SeatSet people);

/// What one seat has seen, what follows from it for certain, and how likely each hidden rank is.
struct BeliefState {
    /// With a `memory`, only so many of the latest plies are remembered.
    BeliefState(const Model& model, const Observation& observation, std::optional<int> memory = std::nullopt);

    PublicHistory history;
    Ranks seen;
    Knowledge knowledge;
    SeatSet people;
    Beliefs beliefs;
};

} // namespace zhanqi::siguo
