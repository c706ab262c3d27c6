#include "app/train/siguo/self_play.h"

#include "app/train/siguo/for_each_number.h"
#include "app/train/siguo/human_games.h"
#include "app/train/siguo/policy_learner.h"
#include "app/train/siguo/self_play_game.h"
#include "core/search/series.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/information_set.h"

#include <cmath>
#include <iostream>

namespace zhanqi::siguo {
namespace {

constexpr int kMostFormations = 8000;
constexpr int kFormationsPerBatch = 6;
constexpr int kGamesPerBatch = 16;
constexpr int kGamesPerCheckpoint = 10'000;
constexpr int kGamesPerGeneration = 50'000;
/// Playing a game takes far longer than learning from it, so each batch also goes over some of the latest games again.
constexpr std::size_t kGamesKept = 8000;
constexpr int kReplaysPerBatch = 32;
/// The share of a run in which the policy waits for a value that is worth following.
constexpr int kGamesPerWaitingGame = 50;
/// The average reaches further back as the run goes on, and the weights change less.
constexpr int kGamesPerAveragedGame = 6;
constexpr int kMostGamesAveraged = 100'000;
constexpr float kPolicyRate = 0.0015F;
constexpr float kPolicyDecay = 0.01F;
constexpr float kValueRate = 0.0005F;
constexpr float kValueDecay = 0.05F;
constexpr float kBeliefRateScale = 0.3F;
constexpr float kStrengthRate = 2e-5F;
constexpr float kLambda = 0.8F;
/// People's games are few, so one is learned from only in every few batches.
constexpr int kBatchesPerHumanGame = 2;
/// A tuned logit is fitted to the move's utility plus this share of its human logit, as in piKL.
constexpr float kHumanLogitShare = 0.4F;
constexpr float kLargestError = 0.25F;

/// Nothing for a game without a result.
std::optional<Trajectory> trajectoryOf(const Model& model, const Match& match, Random& random) {
    const Rules rules = rulesNamed(match.start.rules());
    const Snapshot end = match.refereeAtEnd().snapshot(kReferee);
    if (!end.outcome || end.outcome->ending == Ending::Abandoned) {
        return std::nullopt;
    }
    Trajectory trajectory;
    if (!end.outcome->winners.empty()) {
        const Prospects won{.win = 1, .pace = 1};
        trajectory.result = end.seats[end.outcome->winners.front()].side == 0 ? won : won.ofOtherSide();
    }
    replay(match, [&](const Referee& referee, const PublicHistory& history, Step /*next*/) {
        if (Trajectory::drawsPly(random)) {
            PieceEstimates common(rules, publicBeliefs(model, history, kEverySeat));
            const Snapshot snapshot = referee.snapshot(kReferee);
            Determinization position(State(rules, snapshot), history, Visibility::Hidden, kEverySeat,
                                     {&common, &common, &common, &common, &common});
            position.assignRanks(ranksIn(snapshot), history);
            trajectory.add(position, trajectory.plies);
        }
        ++trajectory.plies;
    });
    return trajectory;
}

class SelfPlayTrainer {
public:
    explicit SelfPlayTrainer(Model& model)
        : model_(model), policy_(model.tunedPolicy), value_(model.value), latestBeliefs_(model.ofComputers),
          beliefs_(latestBeliefs_, false) {}

    void learnFrom(SelfPlayGame game, float rateScale, Random& random) {
        review(game);
        for (const ArmyExample& army : std::exchange(game.armies, {})) {
            beliefs_.accumulate(army, random);
        }
        if (game.people[0] == game.people[1] && !game.pastSide) {
            learnStrengths(game, kStrengthRate * rateScale);
        }
        (kept_.size() < kGamesKept ? kept_.emplace_back() : kept_[seen_ % kGamesKept]) = std::move(game);
        ++seen_;
    }

    /// Fewer at first, so that the first games count for no more than the rest.
    void replay(Random& random) {
        for (std::size_t count = kReplaysPerBatch * kept_.size() / kGamesKept; count > 0; --count) {
            review(kept_[random.below(kept_.size())]);
        }
    }

    void learnFrom(const Trajectory& humanGame) { value_.accumulate(humanGame, kLambda); }

    /// The model is a moving average over so many games. One game says so little that the latest weights are mostly
    /// noise, and their average plays far better.
    void step(float rateScale, bool policyToo, int averagedGames) {
        const auto average = [share = float{kGamesPerBatch} / static_cast<float>(averagedGames)](auto& mean,
                                                                                                 const auto& latest) {
            std::ranges::transform(mean.weights, latest.weights, mean.weights.begin(),
                                   [share](float old, float weight) { return old + share * (weight - old); });
        };
        value_.step(kValueRate * rateScale, kValueDecay);
        average(meanValue_, value_.network());
        quantize(meanValue_, model_.value);
        beliefs_.step(kBeliefRateScale * rateScale);
        average(model_.ofComputers.ranks, latestBeliefs_.ranks);
        average(model_.ofComputers.armies, latestBeliefs_.armies);
        if (policyToo) {
            policy_.step(kPolicyRate * rateScale, kPolicyDecay);
            average(meanPolicy_, policy_.network());
            quantize(meanPolicy_, model_.tunedPolicy);
        }
    }

private:
    void review(const SelfPlayGame& game) {
        value_.accumulate(game.trajectory, kLambda);
        for (const Rollouts& rollouts : game.rollouts) {
            accumulatePolicy(rollouts);
        }
    }

    /// Moves the differences between the moves' logits towards the differences between their targets.
    void accumulatePolicy(const Rollouts& rollouts) {
        const std::span<float> outputs = policy_.forward(rollouts.encoded);
        std::array<float, Rollouts::kMoves> errors{};
        for (std::size_t at = 0; at < outputs.size(); ++at) {
            errors[at] =
                kUtilityPerLogit * (outputs[at] - kHumanLogitShare * rollouts.humanLogits[at]) - rollouts.utilities[at];
        }
        for (std::size_t at = 0; at < outputs.size(); ++at) {
            outputs[at] = 0;
            for (std::size_t other = 0; other < outputs.size(); ++other) {
                outputs[at] += std::clamp((errors[at] - errors[other]) / kLargestError, -1.0F, 1.0F);
            }
        }
        policy_.backward(rollouts.encoded);
    }

    /// Linear regression of the score on the formations of both sides.
    void learnStrengths(const SelfPlayGame& game, float rate) {
        float error = 100 * (game.trajectory.result.score() - 0.5F);
        const auto forEachFormation = [&](const auto& visit) {
            std::ranges::for_each(game.formations[0], [&](const Formation& formation) { visit(formation, 1.0F); });
            std::ranges::for_each(game.formations[1], [&](const Formation& formation) { visit(formation, -1.0F); });
        };
        forEachFormation(
            [&](const Formation& formation, float sign) { error -= sign * formationStrength(model_, formation); });
        forEachFormation([&](const Formation& formation, float sign) {
            for (const Feature feature : formationFeatures(formation)) {
                model_.formationStrengths[feature] += rate * sign * error;
            }
        });
    }

    Model& model_;
    PolicyLearner policy_;
    ValueLearner value_;
    BeliefNetworks latestBeliefs_;
    RankLearner beliefs_;
    Unquantized<PolicyNetwork> meanPolicy_ = policy_.network();
    Unquantized<ValueNetwork> meanValue_ = value_.network();
    std::vector<SelfPlayGame> kept_;
    std::size_t seen_ = 0;
};

struct Progress {
    int pureGames = 0;
    float draws = 0;
    int plies = 0;
    int mixedGames = 0;
    float mixedScore = 0;
    Tally againstPast;

    void add(const SelfPlayGame& game) {
        const Prospects& result = game.trajectory.result;
        if (game.pastSide) {
            againstPast.add(game.pastSide == 1 ? result.score() : 1 - result.score());
        } else if (game.people[0] + game.people[1] == 0) {
            ++pureGames;
            draws += result.draw();
            plies += game.trajectory.plies;
        } else if (std::abs(game.people[0] - game.people[1]) == 2) {
            ++mixedGames;
            mixedScore += game.people[0] == 0 ? result.score() : 1 - result.score();
        }
    }

    void report(int played) const {
        std::cerr << played << " games: " << plies / pureGames << " plies long, "
                  << std::lround(100 * draws / static_cast<float>(pureGames)) << "% drawn, "
                  << std::lround(100 * mixedScore / static_cast<float>(mixedGames)) << "% against the move model";
        if (againstPast.games() > 0) {
            std::cerr << ", " << std::lround(100 * againstPast.score()) << "% against past selves";
        }
        std::cerr << '\n';
    }
};

} // namespace

void resetTuning(Model& model, Random& random) {
    model.tunedPolicy = model.humanPolicy;
    model.ofComputers = model.ofPeople;
    ValueLearner value(model.value);
    value.randomise(random);
    quantize(value.network(), model.value);
    std::ranges::fill(model.formationStrengths, 0);
}

void tuneBySelfPlay(Model& model, const SelfPlayRun& run) {
    Random random(run.seed, run.firstGame);
    SelfPlayPool pool{std::vector<Formation>(std::min(run.games, kMostFormations)), formationsOf(run.humanGames),
                      run.pastSelves};
    std::ranges::generate(pool.generated, [&] { return generateFormation(model, random); });

    std::vector<std::optional<Trajectory>> humanGames(run.humanGames.size());
    forEachNumber(humanGames.size(), run.threads, random.next(), [&](std::size_t number, Random& own) {
        humanGames[number] = trajectoryOf(model, run.humanGames[number], own);
    });
    std::erase_if(humanGames, std::logical_not());

    SelfPlayTrainer trainer(model);
    Progress progress;
    std::vector<SelfPlayGame> batch(kGamesPerBatch);
    for (int played = run.firstGame; played < run.games;) {
        const bool tunesPolicy = played >= run.games / kGamesPerWaitingGame;
        forEachNumber(kGamesPerBatch, run.threads, random.next(), [&](std::size_t number, Random& own) {
            batch[number] = playSelfPlayGame(model, pool, tunesPolicy, own);
        });
        const float rateScale = annealed(1, played, run.games);
        for (SelfPlayGame& game : batch) {
            progress.add(game);
            trainer.learnFrom(std::move(game), rateScale, random);
        }
        trainer.replay(random);
        if (!humanGames.empty() && random.below(kBatchesPerHumanGame) == 0) {
            trainer.learnFrom(*humanGames[random.below(humanGames.size())]);
        }
        trainer.step(rateScale, tunesPolicy,
                     kGamesPerBatch + std::min(played / kGamesPerAveragedGame, kMostGamesAveraged));
        // They are renewed a few at a time, so the set-ups follow the strengths that are being learned.
        for (int count = 0; count < kFormationsPerBatch; ++count) {
            pool.generated[random.below(pool.generated.size())] = generateFormation(model, random);
        }
        played += kGamesPerBatch;
        if (played % kGamesPerCheckpoint == 0) {
            run.checkpoint(played % kGamesPerGeneration == 0);
            if (played % kGamesPerGeneration == 0) {
                pool.pastSelves.push_back(model.tunedPolicy);
            }
            progress.report(played);
            progress = {};
        }
    }
}

} // namespace zhanqi::siguo
