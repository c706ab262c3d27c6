#include "app/train/siguo/self_play.h"

#include "app/train/siguo/move_training.h"
#include "app/train/siguo/practice_game.h"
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
constexpr float kMoveRate = 0.002F;
constexpr float kValueRate = 0.0005F;
constexpr float kValueDecay = 0.05F;
constexpr float kOddsRate = 0.02F;
/// How much of the next ply's surprise is credited to a position.
constexpr float kValueTrace = 0.9F;
/// A tuned rating is taught to be the move's gain in these units, plus a share of its human rating, which keeps play
/// natural where the gains are level.
constexpr float kPointsPerRating = 5;
constexpr float kHumanLeaning = 0.4F;
constexpr float kLargestError = 120;
/// Neighbouring positions teach the evaluation much the same.
constexpr int kPliesPerValueLesson = 5;

class Coach {
public:
    explicit Coach(Model& model)
        : model_(model), moves_{Learner(model.tunedMoves[0]), Learner(model.tunedMoves[1])}, values_(model.prospects) {}

    void review(const PracticeGame& game, float pace) {
        for (const int side : {0, 1}) {
            reviewSide(game, side, pace);
        }
        Learner<MoveNetwork>& learner = moves_[static_cast<int>(game.rules())];
        for (const PracticeGame::Turn& turn : game.turns()) {
            if (!turn.tries.empty()) {
                teachMoves(learner, turn);
            }
        }
        learner.step(kMoveRate * pace);
        values_.step(kValueRate * pace, kValueDecay);
    }

private:
    void reviewSide(const PracticeGame& game, int side, float pace) {
        const bool evenGame = game.sparringSide() < 0;
        float nextStanding = game.finalStanding(side);
        float nextValue = 0;
        float valueSurprise = 0;
        double oddsPush = 0;
        for (auto at = std::ssize(game.turns()) - 1; at >= 0; --at) {
            const PracticeGame::Turn& turn = game.turns()[at];
            const auto layer = ValueNetwork::rectified(model_.prospects.sum(turn.prospects[side]));
            const float value = kPointsPerOutput * model_.prospects.output(layer);
            const float surprise = nextStanding - turn.standing[side] + kDiscount * nextValue - value;
            valueSurprise = surprise + kDiscount * kValueTrace * valueSurprise;
            if (evenGame && at % kPliesPerValueLesson == 0) {
                ValueNetwork::Layer pushes{};
                values_.pushOutput(layer, 0, valueSurprise / kPointsPerOutput, pushes);
                values_.pushInputs(turn.prospects[side], pushes);
                const double points = turn.standing[side] + value;
                oddsPush += (game.score(side) - expectedScore(model_, points)) * points / 1000;
            }
            nextStanding = turn.standing[side];
            nextValue = value;
        }
        model_.leadToOdds += kOddsRate * pace * static_cast<float>(oddsPush) / kPliesPerValueLesson;
    }

    /// Moves the differences between the tried moves' ratings towards the differences between their gains.
    void teachMoves(Learner<MoveNetwork>& learner, const PracticeGame::Turn& turn) {
        turn.sheet.rate(learner.network(), tuned_);
        turn.sheet.rate(model_.humanMoves, human_);
        const auto errorOf = [&](const PracticeGame::Try& tried) {
            return tried.gain + kPointsPerRating * (kHumanLeaning * human_[tried.move] - tuned_[tried.move]);
        };
        pushes_.assign(tuned_.size(), 0);
        for (const PracticeGame::Try& tried : turn.tries) {
            for (const PracticeGame::Try& other : turn.tries) {
                const float error = std::clamp(errorOf(tried) - errorOf(other), -kLargestError, kLargestError);
                pushes_[tried.move] += error / kLargestError;
            }
        }
        pushMoves(learner, turn.sheet, pushes_);
    }

    Model& model_;
    std::array<Learner<MoveNetwork>, 2> moves_;
    Learner<ValueNetwork> values_;
    std::vector<float> tuned_;
    std::vector<float> human_;
    std::vector<float> pushes_;
};

struct Progress {
    int evenGames = 0;
    int draws = 0;
    std::size_t plies = 0;
    int sparringGames = 0;
    float sparringScore = 0;

    void add(const PracticeGame& game) {
        if (game.sparringSide() >= 0) {
            ++sparringGames;
            sparringScore += game.score(1 - game.sparringSide());
        } else {
            ++evenGames;
            draws += game.score(0) == game.score(1) ? 1 : 0;
            plies += game.turns().size();
        }
    }

    void report(int played) const {
        std::cerr << played << " games: " << plies / evenGames << " plies long, " << 100 * draws / evenGames
                  << "% drawn, " << std::lround(100 * sparringScore / static_cast<float>(sparringGames))
                  << "% against the move model\n";
    }
};

} // namespace

void resetTuning(Model& model, Random& random) {
    model.tunedMoves.fill(model.humanMoves);
    Learner(model.prospects).scatter(random, 0.01F, 0.2F);
    model.leadToOdds = 3;
}

void tuneBySelfPlay(Model& model, int games, Random& random) {
    const SiguoFormations rules;
    std::vector<Formation> formations(std::min(games, kMostFormations));
    for (Formation& formation : formations) {
        formation = completeFormation(model, rules.empty(), std::string(rules.army()), random);
    }
    Coach coach(model);
    PracticeGame game;
    Progress progress;
    for (int played = 0; played < games;) {
        game.play(model, played % kGamesPerClassicGame == 0 ? Rules::Classic : Rules::Online, formations, random);
        coach.review(game, annealed(1, played, games));
        progress.add(game);
        if (++played % kGamesPerReport == 0) {
            progress.report(played);
            progress = {};
        }
    }
}

} // namespace zhanqi::siguo
