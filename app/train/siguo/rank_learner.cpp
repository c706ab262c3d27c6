#include "app/train/siguo/rank_learner.h"

#include "core/siguo/deduction/knowledge.h"

namespace zhanqi::siguo {
namespace {

constexpr float kPieceRate = 0.005F;
constexpr float kPieceDecay = 0.15F;
constexpr float kArmyRate = 0.003F;
constexpr float kArmyDecay = 0.05F;
constexpr float kFeatureDropout = 0.25F;
constexpr float kPlaceDropout = 0.1F;

/// 0 at the given rate, and otherwise the factor that keeps the mean at 1.
float dropoutFactor(float rate, Random& random) {
    return random.unit() < rate ? 0 : 1 / (1 - rate);
}

void keepSomeFeatures(const PieceFeatures& features, float rate, std::vector<WeightedInput>& kept, Random& random) {
    kept.clear();
    for (const Feature feature : features) {
        if (const float strength = dropoutFactor(rate, random); strength > 0) {
            kept.push_back({feature, strength});
        }
    }
}

void dropSomePlaces(std::vector<WeightedInput>& inputs, float rate, Random& random) {
    std::array<float, kArmySize> factors{};
    std::ranges::generate(factors, [&] { return dropoutFactor(rate, random); });
    for (WeightedInput& input : inputs) {
        if (const int place = input.feature / kInputsPerPlace; place < kArmySize) {
            input.strength *= factors[place];
        }
    }
}

} // namespace

void sampleArmies(const Field& truth, const PublicHistory& history, SeatSet owners, std::vector<ArmyExample>& armies,
                  Random& random) {
    const Seat viewer = random.below(kSeatCount + 1) - 1;
    const Visibility visibility = random.below(6) == 0 ? Visibility::Partners : Visibility::Hidden;
    const Ranks seen = ranksSeenBy(truth, visibility, viewer);
    const Knowledge knowledge = deduceKnowledge(history, seen);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const PieceId first = seat * kArmySize;
        if (!owners[seat] || !history.isPlaying(seat) || seen[first] != Unknown) {
            continue;
        }
        ArmyExample& army = armies.emplace_back();
        army.features = encodeArmy(history, knowledge, seat);
        for (PieceId piece = first; piece < first + kArmySize; ++piece) {
            army.pieces[piece - first] = {encodePiece(history, knowledge, piece), knowledge[piece], truth.rank(piece)};
        }
    }
}

void RankLearner::randomise(Random& random) {
    pieces_.randomise(random, 0.05F, 0.1F);
    armies_.randomise(random, 0.1F, 0.03F);
}

void RankLearner::accumulate(const ArmyExample& army, Random& random) {
    const PieceActivations pieces = forwardPieces(army, random);
    const ArmyOdds firstStage = firstStageOdds(networks_, pieces);
    const Orientation orientation = random.below(2) == 0 ? Orientation::Original : Orientation::Mirrored;
    std::vector<WeightedInput> inputs = armyInputs(army.features, firstStage, orientation);
    dropSomePlaces(inputs, dropout_ * kPlaceDropout, random);
    const ArmyActivations armyPass{orientation, ArmyNetwork::rectified(networks_.armies.weightedSum(inputs))};
    const ArmyOdds odds = secondStageOdds(networks_, pieces, {&armyPass, 1});

    ArmyNetwork::Layer armyGradient{};
    for (int place = 0; place < kArmySize; ++place) {
        const ArmyExample::Piece& example = army.pieces[place];
        if (soleRank(example.possible) != Unknown) {
            continue;
        }
        RankNetwork::Layer hiddenGradient{};
        for (RankSet left = example.possible; left != 0; left &= left - 1) {
            const Rank rank = lowest(left);
            const float truth = rank == example.truth ? 1 : 0;
            const float firstError = firstStage[place][rank] - truth;
            const float error = odds[place][rank] - truth;
            pieces_.addOutputGradient(pieces.layers[place], kFirstStageOutputs + rank, firstError, hiddenGradient);
            pieces_.addOutputGradient(pieces.layers[place], kSecondStageOutputs + rank, error, hiddenGradient);
            armies_.addOutputGradient(armyPass.layer, placeWhen(orientation, place) * kRankCount + rank, error,
                                      armyGradient);
        }
        pieces_.addWeightedInputGradients(keptFeatures_[place], hiddenGradient);
    }
    armies_.addWeightedInputGradients(inputs, armyGradient);
}

void RankLearner::step(float rateScale) {
    pieces_.step(kPieceRate * rateScale, kPieceDecay);
    armies_.step(kArmyRate * rateScale, kArmyDecay);
}

PieceActivations RankLearner::forwardPieces(const ArmyExample& army, Random& random) {
    PieceActivations pieces;
    for (int place = 0; place < kArmySize; ++place) {
        const ArmyExample::Piece& example = army.pieces[place];
        pieces.possible[place] = example.possible;
        if (soleRank(example.possible) == Unknown) {
            keepSomeFeatures(example.features, dropout_ * kFeatureDropout, keptFeatures_[place], random);
            pieces.layers[place] = RankNetwork::rectified(networks_.ranks.weightedSum(keptFeatures_[place]));
        }
    }
    return pieces;
}

} // namespace zhanqi::siguo
