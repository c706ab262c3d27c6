#pragma once

#include "core/game/random.h"
#include "core/siguo/player/world.h"

namespace zhanqi::siguo {

/// What the seat to move has worked out, from its observation alone. Threads may share it.
struct Mind {
    Mind(const Model& learned, const Observation& observation, std::optional<int> memory = std::nullopt);

    const Model& model;
    Seat seat;
    Insight insight;
    /// Hidden ranks are Unknown.
    State state;
    Visibility visibility;
};

/// One thread's picture of the game: the seat's own outlooks, and for other seats those that rest on the public record.
class Imagination {
public:
    /// Keeps a reference to the mind.
    Imagination(const Mind& mind, const Beliefs& publicBeliefs);

    /// Hidden ranks are Unknown, so it serves to describe the seat's own moves, but not to play them.
    const World& asSeen() const { return seen_; }
    /// With hidden ranks drawn from the seat's beliefs.
    World sample(Random& random) const;

private:
    std::array<Outlooks*, kSeatCount> outlooksBySeat();

    const Mind& mind_;
    Outlooks own_;
    Outlooks public_;
    World seen_;
};

/// What someone who sees no army believes.
Beliefs publicBeliefs(const Mind& mind);

} // namespace zhanqi::siguo
