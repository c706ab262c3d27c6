#include "app/train/siguo/rank_training.h"

#include "app/train/siguo/human_games.h"
#include "app/train/siguo/rank_learner.h"

namespace zhanqi::siguo {
namespace {

/// Each pass over the games draws its own moments and viewers.
constexpr std::size_t kPasses = 8;
constexpr int kPliesPerArmySample = 8;
constexpr std::size_t kArmiesPerBatch = 64;

std::vector<ArmyExample> drawArmies(std::span<const Match> games, Random& random) {
    std::vector<ArmyExample> armies;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const PublicHistory& history, Step /*next*/) {
            if (random.below(kPliesPerArmySample) == 0) {
                const State truth(history.field().rules(), referee.snapshot(kReferee));
                sampleArmies(truth.field(), history, kEverySeat, armies, random);
            }
        });
    }
    random.shuffle(armies);
    return armies;
}

} // namespace

void learnRanks(Model& model, std::span<const Match> games, Random& random) {
    RankLearner trainer(model.ofPeople, true);
    trainer.randomise(random);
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
