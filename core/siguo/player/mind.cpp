#include "core/siguo/player/mind.h"

#include "core/siguo/deduction/rank_sampler.h"

namespace zhanqi::siguo {
namespace {

/// An observation does not name the visibility, but shows it.
Visibility visibilityOf(const Insight& insight, Seat seat) {
    const Field& field = insight.chronicle.field();
    // By partner and enemy.
    std::array<bool, 2> hidden{};
    std::array<bool, 2> faceUp{};
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (seatOf(piece) != seat && field.point(piece) != kNoPoint && !insight.chronicle.shown()[piece]) {
            (insight.seen[piece] == Unknown ? hidden : faceUp)[field.areEnemies(seat, seatOf(piece)) ? 1 : 0] = true;
        }
    }
    if (hidden[0]) {
        return Visibility::Hidden;
    }
    if (faceUp[1] && !hidden[1]) {
        return Visibility::Open;
    }
    return faceUp[0] ? Visibility::Partners : Visibility::Hidden;
}

} // namespace

Mind::Mind(const Model& learned, const Observation& observation, std::optional<int> memory)
    : model(learned), seat(observation.seat), insight(learned, observation, memory),
      state(rulesNamed(observation.rules), observation.snapshot), visibility(visibilityOf(insight, seat)) {}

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
