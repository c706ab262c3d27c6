#include "core/siguo/player/mind.h"

#include "core/siguo/deduction/rank_sampler.h"

namespace zhanqi::siguo {

Mind::Mind(const Model& learned, const Observation& observation, std::optional<int> memory)
    : model(learned), seat(observation.seat), insight(learned, observation, memory),
      state(rulesNamed(observation.options.rules()), observation.snapshot), visibility(visibilityOf(observation.options)) {}

Imagination::Imagination(const Mind& mind, const Beliefs& publicBeliefs)
    : mind_(mind), own_(mind.state.field().rules(), mind.insight.beliefs),
      public_(mind.state.field().rules(), publicBeliefs),
      seen_(mind.state, mind.insight.chronicle, mind.visibility, outlooksBySeat()) {}

std::array<Outlooks*, kSeatCount> Imagination::outlooksBySeat() {
    std::array<Outlooks*, kSeatCount> outlooks{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        outlooks[seat] = seesArmy(mind_.state.field(), mind_.visibility, seat, mind_.seat) ? &own_ : &public_;
    }
    return outlooks;
}

World Imagination::sample(Random& random) const {
    World world = seen_;
    world.suppose(sampleRanks(mind_.insight, mind_.seat, random), mind_.insight.chronicle);
    return world;
}

Beliefs publicBeliefs(const Mind& mind) {
    Ranks nothing{};
    nothing.fill(Unknown);
    const Chronicle& chronicle = mind.insight.chronicle;
    return learnedBeliefs(mind.model, chronicle, deduceKnowledge(chronicle, nothing));
}

} // namespace zhanqi::siguo
