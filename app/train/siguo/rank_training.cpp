#include "app/train/siguo/rank_training.h"

#include "app/train/siguo/learner.h"
#include "app/train/siguo/real_games.h"
#include "core/siguo/deduction/beliefs.h"
#include "core/siguo/deduction/piece_features.h"

namespace zhanqi::siguo {
namespace {

constexpr int kPliesPerSample = 7;
constexpr std::size_t kBatchSize = 64;
constexpr float kPieceRate = 0.005F;
constexpr float kPieceDecay = 0.15F;
constexpr float kArmyRate = 0.005F;
constexpr float kArmyDecay = 0.6F;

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

class Student {
public:
    Student(Model& model, Random& random) : model_(model), pieces_(model.ranks), armies_(model.armies) {
        pieces_.scatter(random, 0.05F, 0.1F);
        armies_.scatter(random, 0.1F, 0.03F);
    }

    void study(const Army& army) {
        const auto whole = ArmyNetwork::rectified(model_.armies.sum(army.features));
        std::array<RankNetwork::Layer, kArmySize> layers{};
        std::array<Odds, kArmySize> odds{};
        for (int place = 0; place < kArmySize; ++place) {
            const Example& example = army.pieces[place];
            if (soleRank(example.possible) == Unknown) {
                layers[place] = RankNetwork::rectified(model_.ranks.sum(example.features));
            }
            odds[place] = leaning(model_, layers[place], whole, place, example.possible);
        }
        balance(odds);
        ArmyNetwork::Layer wholePushes{};
        for (int place = 0; place < kArmySize; ++place) {
            const Example& example = army.pieces[place];
            if (soleRank(example.possible) != Unknown) {
                continue;
            }
            RankNetwork::Layer pushes{};
            for (RankSet left = example.possible; left != 0; left &= left - 1) {
                const Rank rank = lowest(left);
                const float push = (rank == example.truth ? 1.0F : 0) - odds[place][rank];
                pieces_.pushOutput(layers[place], rank, push, pushes);
                armies_.pushOutput(whole, place * kRankCount + rank, push, wholePushes);
            }
            pieces_.pushInputs(example.features, pushes);
        }
        armies_.pushInputs(army.features, wholePushes);
    }

    void step(float pace) {
        pieces_.step(kPieceRate * pace, kPieceDecay);
        armies_.step(kArmyRate * pace, kArmyDecay);
    }

private:
    const Model& model_;
    Learner<RankNetwork> pieces_;
    Learner<ArmyNetwork> armies_;
};

} // namespace

void learnRanks(Model& model, std::span<const Match> games, Random& random) {
    std::vector<Army> armies;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const Chronicle& chronicle, Step /*next*/) {
            if (random.below(kPliesPerSample) == 0) {
                sampleArmies(referee, chronicle, armies, random);
            }
        });
    }
    random.shuffle(armies);
    Student student(model, random);
    for (std::size_t done = 0; done < armies.size();) {
        student.study(armies[done]);
        if (++done % kBatchSize == 0) {
            student.step(annealed(1, done, armies.size()));
        }
    }
}

} // namespace zhanqi::siguo
