#include "app/train/siguo/rank_training.h"

#include "app/train/siguo/learner.h"
#include "app/train/siguo/real_games.h"
#include "core/siguo/deduction/army_reading.h"
#include "core/siguo/deduction/knowledge.h"

namespace zhanqi::siguo {
namespace {

/// Each pass over the games draws its own moments and viewers.
constexpr std::size_t kPasses = 4;
constexpr int kPliesPerSample = 8;
constexpr std::size_t kBatchSize = 64;
constexpr float kPieceRate = 0.005F;
constexpr float kPieceDecay = 0.15F;
constexpr float kArmyRate = 0.003F;
constexpr float kArmyDecay = 0.1F;
/// The games are few, and networks that saw all their inputs every time would learn them by heart.
constexpr float kFeatureDropout = 0.25F;
constexpr float kPlaceDropout = 0.15F;

struct Example {
    PieceFeatures features;
    RankSet possible;
    Rank truth;
};

struct Army {
    ArmyFeatures features;
    std::array<Example, kArmySize> pieces;
};

void sampleArmies(const Referee& referee, const Chronicle& chronicle, std::vector<Army>& armies, Random& random) {
    const Field truth = State(chronicle.field().rules(), referee.snapshot(kReferee)).field();
    const Seat viewer = random.below(kSeatCount + 1) - 1;
    const Visibility visibility = random.below(6) == 0 ? Visibility::Partners : Visibility::Hidden;
    const Ranks seen = ranksSeenBy(truth, visibility, viewer);
    const Knowledge knowledge = deduceKnowledge(chronicle, seen);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const PieceId first = seat * kArmySize;
        if (!chronicle.isPlaying(seat) || seen[first] != Unknown) {
            continue;
        }
        Army& army = armies.emplace_back();
        army.features = describeArmy(chronicle, knowledge, seat);
        for (PieceId piece = first; piece < first + kArmySize; ++piece) {
            army.pieces[piece - first] = {describePiece(chronicle, knowledge, piece), knowledge[piece],
                                          truth.rank(piece)};
        }
    }
}

/// 0 at the given rate, and otherwise the factor that keeps the mean at 1.
float dropoutFactor(float rate, Random& random) {
    return random.unit() < rate ? 0 : 1 / (1 - rate);
}

void keepSomeFeatures(const PieceFeatures& features, std::vector<GradedInput>& kept, Random& random) {
    kept.clear();
    for (const Feature feature : features) {
        if (const float strength = dropoutFactor(kFeatureDropout, random); strength > 0) {
            kept.push_back({feature, strength});
        }
    }
}

void dropSomePlaces(std::vector<GradedInput>& inputs, Random& random) {
    std::array<float, kArmySize> factors{};
    std::ranges::generate(factors, [&] { return dropoutFactor(kPlaceDropout, random); });
    for (GradedInput& input : inputs) {
        if (const int place = input.feature / kInputsPerPlace; place < kArmySize) {
            input.strength *= factors[place];
        }
    }
}

/// Fits the first guess and the verdict each to the truth. The army network takes the first guess as given.
class Student {
public:
    Student(Model& model, Random& random) : model_(model), pieces_(model.ranks), armies_(model.armies) {
        pieces_.scatter(random, 0.05F, 0.1F);
        armies_.scatter(random, 0.1F, 0.03F);
    }

    void study(const Army& army, Random& random) {
        const PieceReadings pieces = readPieces(army, random);
        const ArmyOdds guess = firstGuess(model_, pieces);
        const Facing facing = random.below(2) == 0 ? Facing::AsItStands : Facing::Mirrored;
        std::vector<GradedInput> inputs = armyInputs(army.features, guess, facing);
        dropSomePlaces(inputs, random);
        const ArmyReading whole{facing, ArmyNetwork::rectified(model_.armies.weighedSum(inputs))};
        const ArmyOdds odds = verdict(model_, pieces, {&whole, 1});

        ArmyNetwork::Layer wholePushes{};
        for (int place = 0; place < kArmySize; ++place) {
            const Example& example = army.pieces[place];
            if (soleRank(example.possible) != Unknown) {
                continue;
            }
            RankNetwork::Layer pushes{};
            for (RankSet left = example.possible; left != 0; left &= left - 1) {
                const Rank rank = lowest(left);
                const float truth = rank == example.truth ? 1 : 0;
                const float push = truth - odds[place][rank];
                pieces_.pushOutput(pieces.layers[place], kFirstGuessOutputs + rank, truth - guess[place][rank], pushes);
                pieces_.pushOutput(pieces.layers[place], kVerdictOutputs + rank, push, pushes);
                armies_.pushOutput(whole.layer, placeWhen(facing, place) * kRankCount + rank, push, wholePushes);
            }
            pieces_.pushGradedInputs(keptFeatures_[place], pushes);
        }
        armies_.pushGradedInputs(inputs, wholePushes);
    }

    void step(float pace) {
        pieces_.step(kPieceRate * pace, kPieceDecay);
        armies_.step(kArmyRate * pace, kArmyDecay);
    }

private:
    PieceReadings readPieces(const Army& army, Random& random) {
        PieceReadings pieces;
        for (int place = 0; place < kArmySize; ++place) {
            const Example& example = army.pieces[place];
            pieces.possible[place] = example.possible;
            if (soleRank(example.possible) == Unknown) {
                keepSomeFeatures(example.features, keptFeatures_[place], random);
                pieces.layers[place] = RankNetwork::rectified(model_.ranks.weighedSum(keptFeatures_[place]));
            }
        }
        return pieces;
    }

    const Model& model_;
    Learner<RankNetwork> pieces_;
    Learner<ArmyNetwork> armies_;
    std::array<std::vector<GradedInput>, kArmySize> keptFeatures_;
};

std::vector<Army> drawArmies(std::span<const Match> games, Random& random) {
    std::vector<Army> armies;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const Chronicle& chronicle, Step /*next*/) {
            if (random.below(kPliesPerSample) == 0) {
                sampleArmies(referee, chronicle, armies, random);
            }
        });
    }
    random.shuffle(armies);
    return armies;
}

} // namespace

void learnRanks(Model& model, std::span<const Match> games, Random& random) {
    Student student(model, random);
    for (std::size_t pass = 0; pass < kPasses; ++pass) {
        const std::vector<Army> armies = drawArmies(games, random);
        for (std::size_t done = 0; done < armies.size();) {
            student.study(armies[done], random);
            if (++done % kBatchSize == 0) {
                student.step(annealed(1, pass * armies.size() + done, kPasses * armies.size()));
            }
        }
    }
}

} // namespace zhanqi::siguo
