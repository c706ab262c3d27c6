#include "core/siguo/player/information_set.h"

#include "core/siguo/deduction/rank_sampler.h"

namespace zhanqi::siguo {

InformationSet::InformationSet(const Model& learned, const Observation& observation, std::optional<int> memory)
    : model(learned), seat(observation.seat), belief(learned, observation, memory),
      state(rulesNamed(observation.options.rules()), observation.snapshot),
      visibility(visibilityOf(observation.options)),
      commonBeliefs(publicBeliefs(learned, belief.history, belief.people)) {
    for (const Ply& ply : observation.history) {
        if (ply.find<Battle>() != nullptr) {
            pointsLeft.clear();
        } else if (const auto* moved = ply.find<Moved>()) {
            pointsLeft.emplace_back(moved->piece, moved->path.front());
        }
    }
}

Determinizer::Determinizer(const InformationSet& infoSet)
    : infoSet_(infoSet), own_(infoSet.state.field().rules(), infoSet.belief.beliefs),
      public_(infoSet.state.field().rules(), infoSet.commonBeliefs),
      seen_(infoSet.state, infoSet.belief.history, infoSet.visibility, infoSet.belief.people, estimatesByViewer()) {}

std::array<PieceEstimates*, Determinization::kViewers> Determinizer::estimatesByViewer() {
    std::array<PieceEstimates*, Determinization::kViewers> estimates{};
    estimates[Determinization::kOnlooker] = &public_;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const bool isEnemy = infoSet_.state.field().areEnemies(seat, infoSet_.seat);
        estimates[seat] = seesArmy(infoSet_.visibility, seat, infoSet_.seat, isEnemy) ? &own_ : &public_;
    }
    return estimates;
}

Determinization Determinizer::sample(Random& random) const {
    Determinization position = seen_;
    position.assignRanks(sampleRanks(infoSet_.belief, infoSet_.seat, random), infoSet_.belief.history);
    return position;
}

Beliefs publicBeliefs(const Model& model, const PublicHistory& history, SeatSet people) {
    return learnedBeliefs(model, history, deduceKnowledge(history, kNoRanks), people);
}

} // namespace zhanqi::siguo
