#include "app/train/siguo/self_play.h"

#include "app/train/siguo/policy_training.h"
#include "app/train/siguo/self_play_game.h"
#include "core/siguo/player/evaluation.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/siguo_formations.h"

#include <cmath>
#include <iostream>

namespace zhanqi::siguo {
namespace {

constexpr int kMostFormations = 2000;
constexpr int kGamesPerReport = 2000;
/// Mines that stay make `online` the harder game to learn.
constexpr int kGamesPerClassicGame = 3;
constexpr float kPolicyRate = 0.002F;
constexpr float kValueRate = 0.0005F;
constexpr float kValueDecay = 0.05F;
constexpr float kOddsRate = 0.02F;
/// The lambda of TD(lambda): how much of the next ply's error is credited to a position.
constexpr float kLambda = 0.9F;
/// A tuned logit is fitted to the move's gain in these units, plus a share of its human logit, which keeps play
/// natural where the gains are level.
constexpr float kPointsPerLogit = 5;
constexpr float kHumanLogitShare = 0.4F;
constexpr float kLargestError = 120;
/// Neighbouring positions are nearly the same example.
constexpr int kPliesPerValueExample = 5;

class SelfPlayTrainer {
public:
    explicit SelfPlayTrainer(Model& model)
        : model_(model), policies_{Backpropagation(model.tunedPolicies[0]), Backpropagation(model.tunedPolicies[1])},
          valueNetwork_(model.value) {}

    void learnFrom(const SelfPlayGame& game, float rateScale) {
        for (const int side : {0, 1}) {
            accumulateValue(game, side, rateScale);
        }
        Backpropagation<PolicyNetwork>& backprop = policies_[static_cast<int>(game.rules())];
        for (const SelfPlayGame::Turn& turn : game.turns()) {
            if (!turn.rollouts.empty()) {
                accumulatePolicy(backprop, turn);
            }
        }
        backprop.step(kPolicyRate * rateScale);
        valueNetwork_.step(kValueRate * rateScale, kValueDecay);
    }

private:
    /// TD(lambda), from the last ply back to the first. It also fits leadToOdds, by logistic regression on the result.
    void accumulateValue(const SelfPlayGame& game, int side, float rateScale) {
        const bool isPureSelfPlay = game.humanPolicySide() < 0;
        float nextLead = game.finalLead(side);
        float nextValue = 0;
        float lambdaError = 0;
        double oddsGradient = 0;
        for (auto at = std::ssize(game.turns()) - 1; at >= 0; --at) {
            const SelfPlayGame::Turn& turn = game.turns()[at];
            const auto layer = ValueNetwork::rectified(model_.value.sum(turn.valueFeatures[side]));
            const float value = kPointsPerOutput * model_.value.output(layer);
            const float tdError = nextLead - turn.pointLead[side] + kDiscount * nextValue - value;
            lambdaError = tdError + kDiscount * kLambda * lambdaError;
            if (isPureSelfPlay && at % kPliesPerValueExample == 0) {
                ValueNetwork::Layer gradients{};
                valueNetwork_.addOutputGradient(layer, 0, -lambdaError / kPointsPerOutput, gradients);
                valueNetwork_.addInputGradients(turn.valueFeatures[side], gradients);
                const double points = turn.pointLead[side] + value;
                oddsGradient += (game.score(side) - expectedScore(model_, points)) * points / 1000;
            }
            nextLead = turn.pointLead[side];
            nextValue = value;
        }
        model_.leadToOdds += kOddsRate * rateScale * static_cast<float>(oddsGradient) / kPliesPerValueExample;
    }

    /// Moves the differences between the rolled-out moves' logits towards the differences between their gains.
    void accumulatePolicy(Backpropagation<PolicyNetwork>& backprop, const SelfPlayGame::Turn& turn) {
        turn.encoded.computeLogits(backprop.network(), tuned_);
        turn.encoded.computeLogits(model_.humanPolicy, human_);
        const auto errorOf = [&](const SelfPlayGame::Rollout& rollout) {
            return rollout.gain + kPointsPerLogit * (kHumanLogitShare * human_[rollout.move] - tuned_[rollout.move]);
        };
        gradients_.assign(tuned_.size(), 0);
        for (const SelfPlayGame::Rollout& rollout : turn.rollouts) {
            for (const SelfPlayGame::Rollout& other : turn.rollouts) {
                const float error = std::clamp(errorOf(rollout) - errorOf(other), -kLargestError, kLargestError);
                gradients_[rollout.move] -= error / kLargestError;
            }
        }
        addPolicyGradients(backprop, turn.encoded, gradients_);
    }

    Model& model_;
    std::array<Backpropagation<PolicyNetwork>, 2> policies_;
    Backpropagation<ValueNetwork> valueNetwork_;
    std::vector<float> tuned_;
    std::vector<float> human_;
    std::vector<float> gradients_;
};

struct Progress {
    int pureGames = 0;
    int draws = 0;
    std::size_t plies = 0;
    int mixedGames = 0;
    float mixedScore = 0;

    void add(const SelfPlayGame& game) {
        if (game.humanPolicySide() >= 0) {
            ++mixedGames;
            mixedScore += game.score(1 - game.humanPolicySide());
        } else {
            ++pureGames;
            draws += game.score(0) == game.score(1) ? 1 : 0;
            plies += game.turns().size();
        }
    }

    void report(int played) const {
        std::cerr << played << " games: " << plies / pureGames << " plies long, " << 100 * draws / pureGames
                  << "% drawn, " << std::lround(100 * mixedScore / static_cast<float>(mixedGames))
                  << "% against the move model\n";
    }
};

} // namespace

void resetTuning(Model& model, Random& random) {
    model.tunedPolicies.fill(model.humanPolicy);
    Backpropagation(model.value).randomise(random, 0.01F, 0.2F);
    model.leadToOdds = 3;
}

void tuneBySelfPlay(Model& model, int games, Random& random) {
    const SiguoFormations rules;
    std::vector<Formation> formations(std::min(games, kMostFormations));
    for (Formation& formation : formations) {
        formation = completeFormation(model, rules.empty(), std::string(rules.army()), random);
    }
    SelfPlayTrainer trainer(model);
    SelfPlayGame game;
    Progress progress;
    for (int played = 0; played < games;) {
        game.play(model, played % kGamesPerClassicGame == 0 ? Rules::Classic : Rules::Online, formations, random);
        trainer.learnFrom(game, annealed(1, played, games));
        progress.add(game);
        if (++played % kGamesPerReport == 0) {
            progress.report(played);
            progress = {};
        }
    }
}

} // namespace zhanqi::siguo
