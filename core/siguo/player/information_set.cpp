#include "core/siguo/player/information_set.h"

#include "core/siguo/deduction/rank_sampler.h"

namespace zhanqi::siguo {

InformationSet::InformationSet(const Model& learned, const Observation& observation, std::optional<int> memory)
    : model(learned), seat(observation.seat), belief(learned, observation, memory),
      state(rulesNamed(observation.options.rules()), observation.snapshot),
      visibility(visibilityOf(observation.options)) {}

Determinizer::Determinizer(const InformationSet& infoSet, const Beliefs& publicBeliefs)
    : infoSet_(infoSet), own_(infoSet.state.field().rules(), infoSet.belief.beliefs),
      public_(infoSet.state.field().rules(), publicBeliefs),
      seen_(infoSet.state, infoSet.belief.history, infoSet.visibility, estimatesBySeat()) {}

std::array<PieceEstimates*, kSeatCount> Determinizer::estimatesBySeat() {
    std::array<PieceEstimates*, kSeatCount> estimates{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        estimates[seat] = seesArmy(infoSet_.state.field(), infoSet_.visibility, seat, infoSet_.seat) ? &own_ : &public_;
    }
    return estimates;
}

Determinization Determinizer::sample(Random& random) const {
    Determinization position = seen_;
    position.assignRanks(sampleRanks(infoSet_.belief, infoSet_.seat, random), infoSet_.belief.history);
    return position;
}

Beliefs publicBeliefs(const InformationSet& infoSet) {
    Ranks nothing{};
    nothing.fill(Unknown);
    const PublicHistory& history = infoSet.belief.history;
    return learnedBeliefs(infoSet.model, history, deduceKnowledge(history, nothing));
}

} // namespace zhanqi::siguo
