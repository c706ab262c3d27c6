#include "app/train/siguo/rank_training.h"

#include "app/train/siguo/human_games.h"
#include "app/train/siguo/rank_learner.h"
#include "core/siguo/player/playout.h"
#include "core/siguo/player/quick_game.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {
namespace {

/// Each pass over the games draws its own moments and viewers.
constexpr std::size_t kPasses = 8;
constexpr int kPliesPerArmySample = 14;
constexpr std::size_t kArmiesPerBatch = 64;
constexpr float kRateScale = 0.5F;
/// Real games are so few that the networks would learn them by heart. So in each pass the human policy plays from each
/// real start this many times, for no longer than people did.
constexpr int kImitations = 2;

void sampleImitation(const Model& model, const Match& match, std::vector<ArmyExample>& armies, Random& random) {
    QuickGame quick(model, rulesNamed(match.start.rules()), game().begin(match.start)->snapshot(kReferee),
                    Visibility::Hidden, kEverySeat);
    MoveFeatures encoded;
    std::vector<float> logits;
    for (std::size_t left = match.tree.mainLine().size(); left > 0 && !quick.isOver(); --left) {
        if (random.below(kPliesPerArmySample) == 0) {
            sampleArmies(quick.position().field(), quick.history(), kEverySeat, armies, random);
        }
        encoded.encode(quick.position());
        encoded.computeLogits(model.humanPolicy, logits);
        quick.play(logits.empty() ? kSkip : encoded.moves[drawMove(encoded, logits, 1, random.next())].step);
    }
}

std::vector<ArmyExample> drawArmies(const Model& model, std::span<const Match> games, Random& random) {
    std::vector<ArmyExample> armies;
    for (const Match& match : games) {
        replay(match, [&](const Referee& referee, const PublicHistory& history, Step /*next*/) {
            if (random.below(kPliesPerArmySample) == 0) {
                const State truth(history.field().rules(), referee.snapshot(kReferee));
                sampleArmies(truth.field(), history, kEverySeat, armies, random);
            }
        });
        for (int count = 0; count < kImitations; ++count) {
            sampleImitation(model, match, armies, random);
        }
    }
    random.shuffle(armies);
    return armies;
}

} // namespace

void learnRanks(Model& model, std::span<const Match> games, Random& random) {
    BeliefNetworks networks;
    RankLearner trainer(networks, true);
    trainer.randomise(random);
    for (std::size_t pass = 0; pass < kPasses; ++pass) {
        const std::vector<ArmyExample> armies = drawArmies(model, games, random);
        for (std::size_t done = 0; done < armies.size();) {
            trainer.accumulate(armies[done], random);
            if (++done % kArmiesPerBatch == 0) {
                trainer.step(annealed(kRateScale, pass * armies.size() + done, kPasses * armies.size()));
            }
        }
    }
    model.ofPeople = networks;
}

} // namespace zhanqi::siguo
