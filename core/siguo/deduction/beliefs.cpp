#include "core/siguo/deduction/beliefs.h"

#include "core/siguo/deduction/army_reading.h"

namespace zhanqi::siguo {
namespace {

std::span<Odds> armyOf(Beliefs& beliefs, Seat seat) {
    return std::span(beliefs).subspan(static_cast<std::size_t>(seat) * kArmySize, kArmySize);
}

std::span<const Ply> latest(std::span<const Ply> plies, std::optional<int> count) {
    return count ? plies.last(std::min<std::size_t>(*count, plies.size())) : plies;
}

ArmyOdds learnedOdds(const Model& model, const Chronicle& chronicle, const Knowledge& knowledge, Seat seat) {
    PieceReadings pieces;
    for (int place = 0; place < kArmySize; ++place) {
        const PieceId piece = seat * kArmySize + place;
        pieces.possible[place] = knowledge[piece];
        if (soleRank(knowledge[piece]) == Unknown) {
            pieces.layers[place] = RankNetwork::rectified(model.ranks.sum(describePiece(chronicle, knowledge, piece)));
        }
    }
    const ArmyFeatures features = describeArmy(chronicle, knowledge, seat);
    const ArmyOdds guess = firstGuess(model, pieces);
    const auto reading = [&](Facing facing) {
        return ArmyReading{facing,
                           ArmyNetwork::rectified(model.armies.weighedSum(armyInputs(features, guess, facing)))};
    };
    return verdict(model, pieces, std::array{reading(Facing::AsItStands), reading(Facing::Mirrored)});
}

} // namespace

Beliefs evenBeliefs(const Knowledge& knowledge) {
    Beliefs beliefs{};
    std::ranges::transform(knowledge, beliefs.begin(), evenOdds);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        balance(armyOf(beliefs, seat));
    }
    return beliefs;
}

Beliefs learnedBeliefs(const Model& model, const Chronicle& chronicle, const Knowledge& knowledge) {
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
        if (hidesAny && chronicle.isPlaying(seat)) {
            std::ranges::copy(learnedOdds(model, chronicle, knowledge, seat), armyOf(beliefs, seat).begin());
        }
    }
    return beliefs;
}

Insight::Insight(const Model& model, const Observation& observation, std::optional<int> memory)
    : chronicle(rulesNamed(observation.options.rules()), observation.snapshot, latest(observation.history, memory)),
      seen(ranksIn(observation.snapshot)), knowledge(deduceKnowledge(chronicle, seen)),
      beliefs(learnedBeliefs(model, chronicle, knowledge)) {}

} // namespace zhanqi::siguo
