#include "core/siguo/deduction/beliefs.h"

#include "core/siguo/deduction/rank_inference.h"

namespace zhanqi::siguo {
namespace {

std::span<Odds> armyOf(Beliefs& beliefs, Seat seat) {
    return std::span(beliefs).subspan(static_cast<std::size_t>(seat) * kArmySize, kArmySize);
}

std::span<const Ply> latest(std::span<const Ply> plies, std::optional<int> count) {
    return count ? plies.last(std::min<std::size_t>(*count, plies.size())) : plies;
}

SeatSet peopleIn(const Observation& observation) {
    SeatSet people;
    for (const Seat person : observation.people) {
        people[person] = true;
    }
    return people;
}

ArmyOdds learnedOdds(const BeliefNetworks& networks, const PublicHistory& history, const Knowledge& knowledge,
                     Seat seat) {
    PieceActivations pieces;
    for (int place = 0; place < kArmySize; ++place) {
        const PieceId piece = seat * kArmySize + place;
        pieces.possible[place] = knowledge[piece];
        if (soleRank(knowledge[piece]) == Unknown) {
            pieces.layers[place] = RankNetwork::rectified(networks.ranks.sum(encodePiece(history, knowledge, piece)));
        }
    }
    const ArmyFeatures features = encodeArmy(history, knowledge, seat);
    const ArmyOdds firstStage = firstStageOdds(networks, pieces);
    const auto activations = [&](Orientation orientation) {
        return ArmyActivations{orientation, ArmyNetwork::rectified(networks.armies.weightedSum(
                                                armyInputs(features, firstStage, orientation)))};
    };
    return secondStageOdds(networks, pieces,
                           std::array{activations(Orientation::Original), activations(Orientation::Mirrored)});
}

} // namespace

Beliefs evenBeliefs(const Knowledge& knowledge) {
    Beliefs beliefs{};
    std::ranges::transform(knowledge, beliefs.begin(), evenOdds);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        sinkhornBalance(armyOf(beliefs, seat));
    }
    return beliefs;
}

Beliefs learnedBeliefs(const Model& model, const PublicHistory& history, const Knowledge& knowledge, SeatSet people) {
    Beliefs beliefs{};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        bool hidesAny = false;
        for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
            if (const Rank rank = soleRank(knowledge[piece]); rank != Unknown) {
                beliefs[piece][rank] = 1;
            } else {
                hidesAny = true;
            }
        }
        if (hidesAny && history.isPlaying(seat)) {
            std::ranges::copy(learnedOdds(people[seat] ? model.ofPeople : model.ofComputers, history, knowledge, seat),
                              armyOf(beliefs, seat).begin());
        }
    }
    return beliefs;
}

BeliefState::BeliefState(const Model& model, const Observation& observation, std::optional<int> memory)
    : history(rulesNamed(observation.options.rules()), observation.snapshot, latest(observation.history, memory)),
      seen(ranksIn(observation.snapshot)), knowledge(deduceKnowledge(history, seen)), people(peopleIn(observation)),
      beliefs(learnedBeliefs(model, history, knowledge, people)) {}

} // namespace zhanqi::siguo
