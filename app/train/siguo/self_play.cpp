#include "app/train/siguo/self_play.h"

#include "app/train/siguo/for_each_number.h"
#include "app/train/siguo/human_games.h"
#include "app/train/siguo/policy_learner.h"
#include "app/train/siguo/self_play_game.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/information_set.h"

#include <cmath>
#include <iostream>

namespace zhanqi::siguo {
namespace {

constexpr int kMostFormations = 2000;
constexpr int kGamesPerBatch = 16;
constexpr int kGamesPerCheckpoint = 10'000;
/// The share of a run in which the policy waits for a value that is worth following.
constexpr int kGamesPerWaitingGame = 50;
constexpr float kPolicyRate = 0.0015F;
constexpr float kPolicyDecay = 0.01F;
constexpr float kValueRate = 0.0005F;
constexpr float kValueDecay = 0.05F;
constexpr float kStrengthRate = 2e-5F;
constexpr float kLambda = 0.8F;
/// People's games are few, so one is learned from only in every few batches.
constexpr int kBatchesPerHumanGame = 4;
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
            PieceEstimates common(rules, publicBeliefs(model, history));
            const Snapshot snapshot = referee.snapshot(kReferee);
            Determinization position(State(rules, snapshot), history, Visibility::Hidden, SeatSet().set(),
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
    explicit SelfPlayTrainer(Model& model) : model_(model), policy_(model.tunedPolicy), value_(model.value) {}

    void learnFrom(const SelfPlayGame& game, float rateScale) {
        value_.accumulate(game.trajectory, kLambda);
        for (const Rollouts& rollouts : game.rollouts) {
            accumulatePolicy(rollouts);
        }
        if (game.people[0] == game.people[1]) {
            learnStrengths(game, kStrengthRate * rateScale);
        }
    }

    void learnFrom(const Trajectory& humanGame) { value_.accumulate(humanGame, kLambda); }

    void step(float rateScale, bool policyToo) {
        value_.step(kValueRate * rateScale, kValueDecay);
        value_.publish(model_.value);
        if (policyToo) {
            policy_.step(kPolicyRate * rateScale, kPolicyDecay);
            policy_.publish(model_.tunedPolicy);
        }
    }

private:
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
};

struct Progress {
    int pureGames = 0;
    float draws = 0;
    int plies = 0;
    int mixedGames = 0;
    float mixedScore = 0;

    void add(const SelfPlayGame& game) {
        const Prospects& result = game.trajectory.result;
        if (game.people[0] + game.people[1] == 0) {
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
                  << std::lround(100 * mixedScore / static_cast<float>(mixedGames)) << "% against the move model\n";
    }
};

} // namespace

void resetTuning(Model& model, Random& random) {
    model.tunedPolicy = model.humanPolicy;
    ValueLearner value(model.value);
    value.randomise(random);
    value.publish(model.value);
    std::ranges::fill(model.formationStrengths, 0);
}

void tuneBySelfPlay(Model& model, const SelfPlayRun& run) {
    Random random(run.seed, run.firstGame);
    const std::vector<Formation> real = formationsOf(run.humanGames);
    // They are renewed one at a time, so the set-ups follow the strengths that are being learned.
    std::vector<Formation> formations(std::min(run.games, kMostFormations));
    const auto draw = [&] {
        return real.empty() || random.below(3) > 0 ? generateFormation(model, random) : random.pick(real);
    };
    std::ranges::generate(formations, draw);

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
            batch[number] = playSelfPlayGame(model, formations, tunesPolicy, own);
        });
        const float rateScale = annealed(1, played, run.games);
        for (const SelfPlayGame& game : batch) {
            trainer.learnFrom(game, rateScale);
            progress.add(game);
        }
        if (!humanGames.empty() && random.below(kBatchesPerHumanGame) == 0) {
            trainer.learnFrom(*humanGames[random.below(humanGames.size())]);
        }
        trainer.step(rateScale, tunesPolicy);
        formations[random.below(formations.size())] = draw();
        played += kGamesPerBatch;
        if (played % kGamesPerCheckpoint == 0) {
            run.checkpoint();
            progress.report(played);
            progress = {};
        }
    }
}

} // namespace zhanqi::siguo
