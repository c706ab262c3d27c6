#include "app/train/siguo/self_play.h"

#include "app/train/siguo/for_each_number.h"
#include "app/train/siguo/human_games.h"
#include "app/train/siguo/policy_learner.h"
#include "app/train/siguo/self_play_game.h"
#include "core/search/series.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/information_set.h"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace zhanqi::siguo {
namespace {

constexpr int kMostFormations = 8000;
constexpr int kFormationsPerBatch = 6;
constexpr int kGamesPerBatch = 16;
constexpr int kGamesPerCheckpoint = 10'000;
constexpr int kGamesPerGeneration = 50'000;
/// Playing a game takes far longer than learning from it, so each batch also goes over some of the latest games again.
/// It does so less as the rates fall, since by then noise is the limit, and a replay only repeats a game's noise.
constexpr std::size_t kGamesKept = 8000;
constexpr int kReplaysPerBatch = 32;
/// The share of a run in which the policy waits for a value that is worth following.
constexpr int kGamesPerWaitingGame = 50;
/// The average reaches further back as the run goes on, and the weights change less.
constexpr int kGamesPerAveragedGame = 6;
constexpr int kMostGamesAveraged = 100'000;
/// From here on the rates fall as one over the games played, or they would drown what has been learned in noise.
constexpr float kGamesAtFullRate = 170'000;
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

/// Empty for a game without a result.
Trajectory trajectoryOf(const Model& model, const Match& match, Random& random) {
    const Rules rules = rulesNamed(match.start.rules());
    const Snapshot end = match.refereeAtEnd().snapshot(kReferee);
    if (!end.outcome || end.outcome->ending == Ending::Abandoned) {
        return {};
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

std::vector<Trajectory> trajectoriesOf(const Model& model, const SelfPlayRun& run, std::uint64_t seed) {
    std::vector<Trajectory> trajectories(run.humanGames.size());
    forEachNumber(trajectories.size(), run.threads, seed, [&](std::size_t number, Random& random) {
        trajectories[number] = trajectoryOf(model, run.humanGames[number], random);
    });
    std::erase_if(trajectories, [](const Trajectory& trajectory) { return trajectory.positions.empty(); });
    return trajectories;
}

bool tunesPolicy(int played, const SelfPlayRun& run) {
    return played >= run.games / kGamesPerWaitingGame;
}

/// Learns on weights of its own, so that games can be played with the model meanwhile.
class SelfPlayTrainer {
public:
    SelfPlayTrainer(const Model& model, std::vector<Trajectory> humanGames)
        : policy_(model.tunedPolicy), value_(model.value), latestBeliefs_(model.ofComputers),
          beliefs_(latestBeliefs_, false), formations_(model), humanGames_(std::move(humanGames)) {}

    /// One step of every network, on the batch and on some earlier games.
    void learn(std::vector<SelfPlayGame> batch, int played, const SelfPlayRun& run, Random& random) {
        const float rateScale = std::min(annealed(1, played, run.games), kGamesAtFullRate / static_cast<float>(played));
        for (SelfPlayGame& game : batch) {
            learnFrom(std::move(game), rateScale, random);
        }
        const auto replays = static_cast<std::size_t>(kReplaysPerBatch * rateScale);
        // Fewer at first, so that the first games count for no more than the rest.
        for (std::size_t count = replays * kept_.size() / kGamesKept; count > 0; --count) {
            review(kept_[random.below(kept_.size())]);
        }
        if (!humanGames_.empty() && random.below(kBatchesPerHumanGame) == 0) {
            value_.accumulate(humanGames_[random.below(humanGames_.size())], kLambda);
        }
        step(rateScale, tunesPolicy(played, run),
             kGamesPerBatch + std::min(played / kGamesPerAveragedGame, kMostGamesAveraged));
    }

    /// Gives the model what has been learned so far.
    void update(Model& model) const {
        quantize(meanValue_, model.value);
        quantize(meanPolicy_, model.tunedPolicy);
        model.ofComputers = meanBeliefs_;
        model.formationStrengths = formations_.formationStrengths;
    }

private:
    void learnFrom(SelfPlayGame game, float rateScale, Random& random) {
        review(game);
        for (const ArmyExample& army : std::exchange(game.armies, {})) {
            beliefs_.accumulate(army, random);
        }
        if (game.people[0] == game.people[1] && !game.pastSide && !game.isComposed) {
            learnStrengths(game, kStrengthRate * rateScale);
        }
        (kept_.size() < kGamesKept ? kept_.emplace_back() : kept_[seen_ % kGamesKept]) = std::move(game);
        ++seen_;
    }

    /// The model gets a moving average over so many games. One game says so little that the latest weights are mostly
    /// noise, and their average plays far better.
    void step(float rateScale, bool policyToo, int averagedGames) {
        const auto average = [share = float{kGamesPerBatch} / static_cast<float>(averagedGames)](auto& mean,
                                                                                                 const auto& latest) {
            std::ranges::transform(mean.weights, latest.weights, mean.weights.begin(),
                                   [share](float old, float weight) { return old + share * (weight - old); });
        };
        value_.step(kValueRate * rateScale, kValueDecay);
        average(meanValue_, value_.network());
        beliefs_.step(kBeliefRateScale * rateScale);
        average(meanBeliefs_.ranks, latestBeliefs_.ranks);
        average(meanBeliefs_.armies, latestBeliefs_.armies);
        if (policyToo) {
            policy_.step(kPolicyRate * rateScale, kPolicyDecay);
            average(meanPolicy_, policy_.network());
        }
    }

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
            [&](const Formation& formation, float sign) { error -= sign * formationStrength(formations_, formation); });
        forEachFormation([&](const Formation& formation, float sign) {
            for (const Feature feature : formationFeatures(formation)) {
                formations_.formationStrengths[feature] += rate * sign * error;
            }
        });
    }

    PolicyLearner policy_;
    ValueLearner value_;
    BeliefNetworks latestBeliefs_;
    RankLearner beliefs_;
    FormationModel formations_;
    BeliefNetworks meanBeliefs_ = latestBeliefs_;
    Unquantized<PolicyNetwork> meanPolicy_ = policy_.network();
    Unquantized<ValueNetwork> meanValue_ = value_.network();
    std::vector<Trajectory> humanGames_;
    std::vector<SelfPlayGame> kept_;
    std::size_t seen_ = 0;
};

struct Progress {
    Tally amongEquals;
    int plies = 0;
    Tally againstPeople;
    Tally againstPast;

    void add(const SelfPlayGame& game) {
        if (game.isComposed) {
            return;
        }
        const float score = game.trajectory.result.score();
        if (game.pastSide) {
            againstPast.add(game.pastSide == 1 ? score : 1 - score);
        } else if (game.people[0] + game.people[1] == 0) {
            amongEquals.add(score);
            plies += game.trajectory.plies;
        } else if (std::abs(game.people[0] - game.people[1]) == 2) {
            againstPeople.add(game.people[0] == 0 ? score : 1 - score);
        }
    }

    void report(int played, bool hasRival) const {
        std::cerr << std::fixed << std::setprecision(1) << played << " games: " << 100 * againstPeople.score()
                  << "% against the " << (hasRival ? "rival" : "move model");
        if (againstPast.games() > 0) {
            std::cerr << ", " << 100 * againstPast.score() << "% against past selves";
        }
        if (const int games = amongEquals.games(); games > 0) {
            std::cerr << "; against itself " << plies / games << " moves long, and " << 100 * amongEquals.draws / games
                      << "% drawn";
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
                      run.pastSelves, run.rival != nullptr};
    std::ranges::generate(pool.generated, [&] { return generateFormation(model, random); });
    // The rival sits where people would, so that the playouts and the value can tell the two apart.
    if (run.rival != nullptr) {
        model.humanPolicy = run.rival->tunedPolicy;
        model.ofPeople = run.rival->ofComputers;
    }

    SelfPlayTrainer trainer(model, trajectoriesOf(model, run, random.next()));
    Progress progress;
    std::vector<SelfPlayGame> batch;
    for (int played = run.firstGame; played < run.games;) {
        // One thread learns from the last batch before it joins the others in playing the next.
        std::vector<SelfPlayGame> last = std::exchange(batch, std::vector<SelfPlayGame>(kGamesPerBatch));
        forEachNumber(1 + kGamesPerBatch, run.threads, random.next(), [&](std::size_t number, Random& own) {
            if (number > 0) {
                batch[number - 1] = playSelfPlayGame(model, pool, tunesPolicy(played, run), own);
            } else if (!last.empty()) {
                trainer.learn(std::move(last), played, run, own);
            }
        });
        trainer.update(model);
        if (run.rival != nullptr) {
            model.ofComputers = run.rival->ofComputers;
        }
        std::ranges::for_each(batch, [&](const SelfPlayGame& game) { progress.add(game); });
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
            progress.report(played, pool.hasRival);
            progress = {};
        }
    }
}

} // namespace zhanqi::siguo
