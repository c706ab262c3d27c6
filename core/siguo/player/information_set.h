#pragma once

#include "core/game/random.h"
#include "core/siguo/player/determinization.h"
#include "core/siguo/player/plan.h"

namespace zhanqi::siguo {

/// What the seat to move has worked out, from its observation alone. Threads may share it.
struct InformationSet {
    InformationSet(const Model& learned, const Observation& observation, std::optional<int> memory = std::nullopt);

    const Model& model;
    Seat seat;
    BeliefState belief;
    /// Hidden ranks are Unknown.
    State state;
    Visibility visibility;
    /// Each piece with a point that it has left since the last battle.
    std::vector<std::pair<PieceId, Point>> pointsLeft;
    /// For what its partner has asked.
    Plan plan;
    /// What someone who sees no army believes.
    Beliefs commonBeliefs;
};

/// Draws determinizations of an information set, for one thread. In them the seat keeps its own estimates of the
/// pieces, and a seat that does not see its army gets those that rest on the public history.
class Determinizer {
public:
    /// Keeps a reference to the information set.
    explicit Determinizer(const InformationSet& infoSet);

    /// Hidden ranks are Unknown, so it serves to encode the seat's own moves, but not to play them.
    const Determinization& asSeen() const { return seen_; }
    /// With hidden ranks drawn from the seat's beliefs.
    Determinization sample(Random& random) const;

private:
    std::array<PieceEstimates*, Determinization::kViewers> estimatesByViewer();

    const InformationSet& infoSet_;
    PieceEstimates own_;
    PieceEstimates public_;
    Determinization seen_;
};

/// What someone who sees no army believes.
Beliefs publicBeliefs(const Model& model, const PublicHistory& history, SeatSet people);

} // namespace zhanqi::siguo
