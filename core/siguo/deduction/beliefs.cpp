#include "core/siguo/deduction/beliefs.h"

#include "core/siguo/deduction/piece_features.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr int kBalancingRounds = 12;
constexpr float kStrongestLeaning = 10;

Odds evenOdds(RankSet possible) {
    Odds odds{};
    for (const Rank rank : kRanks) {
        odds[rank] = has(possible, rank) ? static_cast<float>(kCopies[rank]) : 0;
    }
    return odds;
}

/// Multiplies by the factors, and then scales to a sum of 1.
void rescale(Odds& odds, const Odds& factors) {
    Odds scaled;
    std::ranges::transform(odds, factors, scaled.begin(), std::multiplies());
    const float sum = std::reduce(scaled.begin(), scaled.end());
    const float share = sum > 0 ? 1 / sum : 0;
    std::ranges::transform(scaled, odds.begin(), [&](float chance) { return chance * share; });
}

std::span<Odds> armyOf(Beliefs& beliefs, Seat seat) {
    return std::span(beliefs).subspan(static_cast<std::size_t>(seat) * kArmySize, kArmySize);
}

std::span<const Ply> latest(std::span<const Ply> plies, std::optional<int> count) {
    return count ? plies.last(std::min<std::size_t>(*count, plies.size())) : plies;
}

} // namespace

Odds leaning(const Model& model, const RankNetwork::Layer& piece, const ArmyNetwork::Layer& army, int place,
             RankSet possible) {
    Odds odds = evenOdds(possible);
    for (; possible != 0; possible &= possible - 1) {
        const Rank rank = lowest(possible);
        const float sum = model.ranks.output(piece, rank) + model.armies.output(army, place * kRankCount + rank);
        odds[rank] *= std::exp(std::clamp(sum, -kStrongestLeaning, kStrongestLeaning));
    }
    return odds;
}

void balance(std::span<Odds> army) {
    Odds factors;
    factors.fill(1);
    for (int round = 0; round < kBalancingRounds; ++round) {
        Odds copies{};
        for (Odds& odds : army) {
            rescale(odds, factors);
            std::ranges::transform(copies, odds, copies.begin(), std::plus());
        }
        for (const Rank rank : kRanks) {
            factors[rank] = copies[rank] > 0 ? static_cast<float>(kCopies[rank]) / copies[rank] : 0;
        }
    }
}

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
        std::optional<ArmyNetwork::Layer> army;
        for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
            if (const Rank rank = soleRank(knowledge[piece]); rank != Unknown) {
                beliefs[piece][rank] = 1;
            } else if (chronicle.isPlaying(seat)) {
                if (!army) {
                    army = ArmyNetwork::rectified(model.armies.sum(describeArmy(chronicle, knowledge, seat)));
                }
                const auto layer = RankNetwork::rectified(model.ranks.sum(describePiece(chronicle, knowledge, piece)));
                beliefs[piece] = leaning(model, layer, *army, piece % kArmySize, knowledge[piece]);
            }
        }
        if (army) {
            balance(armyOf(beliefs, seat));
        }
    }
    return beliefs;
}

Insight::Insight(const Model& model, const Observation& observation, std::optional<int> memory)
    : chronicle(rulesNamed(observation.rules), observation.snapshot, latest(observation.history, memory)),
      seen(ranksIn(observation.snapshot)), knowledge(deduceKnowledge(chronicle, seen)),
      beliefs(learnedBeliefs(model, chronicle, knowledge)) {}

} // namespace zhanqi::siguo
