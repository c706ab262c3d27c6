#include "app/train/siguo/rank_training.h"

#include "app/train/siguo/backpropagation.h"
#include "app/train/siguo/human_games.h"
#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/deduction/rank_inference.h"

namespace zhanqi::siguo {
namespace {

/// Each pass over the games draws its own moments and viewers.
constexpr std::size_t kPasses = 8;
constexpr int kPliesPerArmySample = 8;
constexpr std::size_t kArmiesPerBatch = 64;
constexpr float kPieceRate = 0.005F;
constexpr float kPieceDecay = 0.15F;
constexpr float kArmyRate = 0.003F;
constexpr float kArmyDecay = 0.05F;
/// The games are few, and networks that saw all their inputs every time would overfit.
constexpr float kFeatureDropout = 0.25F;
constexpr float kPlaceDropout = 0.15F;

struct PieceExample {
    PieceFeatures features;
    RankSet possible;
    Rank truth;
};

struct ArmyExample {
    ArmyFeatures features;
    std::array<PieceExample, kArmySize> pieces;
};

void sampleArmies(const Referee& referee, const PublicHistory& history, std::vector<ArmyExample>& armies,
                  Random& random) {
    const Field truth = State(history.field().rules(), referee.snapshot(kReferee)).field();
    const Seat viewer = random.below(kSeatCount + 1) - 1;
    const Visibility visibility = random.below(6) == 0 ? Visibility::Partners : Visibility::Hidden;
    const Ranks seen = ranksSeenBy(truth, visibility, viewer);
    const Knowledge knowledge = deduceKnowledge(history, seen);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const PieceId first = seat * kArmySize;
        if (!history.isPlaying(seat) || seen[first] != Unknown) {
            continue;
        }
        ArmyExample& army = armies.emplace_back();
        army.features = encodeArmy(history, knowledge, seat);
        for (PieceId piece = first; piece < first + kArmySize; ++piece) {
            army.pieces[piece - first] = {encodePiece(history, knowledge, piece), knowledge[piece], truth.rank(piece)};
        }
    }
}

/// 0 at the given rate, and otherwise the factor that keeps the mean at 1.
float dropoutFactor(float rate, Random& random) {
    return random.unit() < rate ? 0 : 1 / (1 - rate);
}

void keepSomeFeatures(const PieceFeatures& features, std::vector<WeightedInput>& kept, Random& random) {
    kept.clear();
    for (const Feature feature : features) {
        if (const float strength = dropoutFactor(kFeatureDropout, random); strength > 0) {
            kept.push_back({feature, strength});
        }
    }
}

void dropSomePlaces(std::vector<WeightedInput>& inputs, Random& random) {
    std::array<float, kArmySize> factors{};
    std::ranges::generate(factors, [&] { return dropoutFactor(kPlaceDropout, random); });
    for (WeightedInput& input : inputs) {
        if (const int place = input.feature / kInputsPerPlace; place < kArmySize) {
            input.strength *= factors[place];
        }
    }
}

/// Fits both stages to the true ranks, by cross-entropy. No gradient flows back through the army network's inputs.
class RankTrainer {
public:
    RankTrainer(Model& model, Random& random) : model_(model), pieces_(model.ranks), armies_(model.armies) {
        pieces_.randomise(random, 0.05F, 0.1F);
        armies_.randomise(random, 0.1F, 0.03F);
    }

    void accumulate(const ArmyExample& army, Random& random) {
        const PieceActivations pieces = forwardPieces(army, random);
        const ArmyOdds firstStage = firstStageOdds(model_, pieces);
        const Orientation orientation = random.below(2) == 0 ? Orientation::Original : Orientation::Mirrored;
        std::vector<WeightedInput> inputs = armyInputs(army.features, firstStage, orientation);
        dropSomePlaces(inputs, random);
        const ArmyActivations armyPass{orientation, ArmyNetwork::rectified(model_.armies.weightedSum(inputs))};
        const ArmyOdds odds = secondStageOdds(model_, pieces, {&armyPass, 1});

        ArmyNetwork::Layer armyGradient{};
        for (int place = 0; place < kArmySize; ++place) {
            const PieceExample& example = army.pieces[place];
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

    void step(float rateScale) {
        pieces_.step(kPieceRate * rateScale, kPieceDecay);
        armies_.step(kArmyRate * rateScale, kArmyDecay);
    }

private:
    PieceActivations forwardPieces(const ArmyExample& army, Random& random) {
        PieceActivations pieces;
        for (int place = 0; place < kArmySize; ++place) {
            const PieceExample& example = army.pieces[place];
            pieces.possible[place] = example.possible;
            if (soleRank(example.possible) == Unknown) {
                keepSomeFeatures(example.features, keptFeatures_[place], random);
                pieces.layers[place] = RankNetwork::rectified(model_.ranks.weightedSum(keptFeatures_[place]));
            }
        }
        return pieces;
    }

    const Model& model_;
    Backpropagation<RankNetwork> pieces_;
    Backpropagation<ArmyNetwork> armies_;
    std::array<std::vector<WeightedInput>, kArmySize> keptFeatures_;
};

std::vector<ArmyExample> drawArmies(std::span<const Match> games, Random& random) {
    std::vector<ArmyExample> armies;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const PublicHistory& history, Step /*next*/) {
            if (random.below(kPliesPerArmySample) == 0) {
                sampleArmies(referee, history, armies, random);
            }
        });
    }
    random.shuffle(armies);
    return armies;
}

} // namespace

void learnRanks(Model& model, std::span<const Match> games, Random& random) {
    RankTrainer trainer(model, random);
    for (std::size_t pass = 0; pass < kPasses; ++pass) {
        const std::vector<ArmyExample> armies = drawArmies(games, random);
        for (std::size_t done = 0; done < armies.size();) {
            trainer.accumulate(armies[done], random);
            if (++done % kArmiesPerBatch == 0) {
                trainer.step(annealed(1, pass * armies.size() + done, kPasses * armies.size()));
            }
        }
    }
}

} // namespace zhanqi::siguo
