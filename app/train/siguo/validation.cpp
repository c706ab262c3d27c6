#include "app/train/siguo/validation.h"

#include "core/siguo/deduction/deductions.h"
#include "core/siguo/player/analyst.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/level_player.h"
#include "core/siguo/siguo_formations.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <set>

namespace zhanqi::siguo {
namespace {

constexpr int kPliesPerGuess = 2;
constexpr int kNodesForAChance = 2000;
constexpr int kGeneratedFormations = 2000;

/// A mean over cases that come in groups. The cases of one game are not independent, so the interval goes by groups.
class GroupedMean {
public:
    void startGroup() { groups_.emplace_back(); }
    void add(double value) {
        groups_.back().first += value;
        groups_.back().second += 1;
    }

    void print(const std::string& label) const {
        double sum = 0;
        double cases = 0;
        for (const auto& [groupSum, groupCases] : groups_) {
            sum += groupSum;
            cases += groupCases;
        }
        if (cases == 0) {
            std::cout << label << ": no cases\n";
            return;
        }
        double spread = 0;
        for (const auto& [groupSum, groupCases] : groups_) {
            spread += std::pow(groupSum - groupCases * sum / cases, 2);
        }
        const double margin = 1.96 * std::sqrt(spread) / cases;
        std::cout << std::fixed << std::setprecision(3) << label << ": " << sum / cases << " (95% interval "
                  << sum / cases - margin << " to " << sum / cases + margin << ", " << std::lround(cases)
                  << " cases)\n";
    }

private:
    std::vector<std::pair<double, double>> groups_;
};

struct LogLosses {
    GroupedMean even;
    GroupedMean learned;
    /// Without the Flags that have been shown, which cost nothing.
    GroupedMean hidden;

    void addGame(const Model& model, const Referee& referee) {
        const Snapshot truth = referee.snapshot(kReferee);
        Observation observation = referee.observe(South);
        observation.people = {South, East, North, West};
        const Beliefs evenly = evenBeliefs(BeliefState(model, observation).knowledge);
        const std::vector<Deduction> all = deductions(model, observation);
        for (GroupedMean* mean : {&even, &learned, &hidden}) {
            mean->startGroup();
        }
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            const SeenPiece& real = truth.pieces[piece];
            if (real.point == kNoPoint || truth.seats[real.seat].side == truth.seats[South].side) {
                continue;
            }
            double loss = 0;
            if (const auto deduction = std::ranges::find(all, piece, &Deduction::piece); deduction != all.end()) {
                const auto entry = std::ranges::find(deduction->odds, real.kind, &std::pair<Kind, double>::first);
                loss = -std::log(entry == deduction->odds.end() ? 0 : entry->second);
                hidden.add(loss);
            }
            learned.add(loss);
            even.add(-std::log(evenly[piece][rankOf(real.kind)]));
        }
    }
};

void printLogLoss(const Model& model, std::span<const Match> games, std::size_t plies) {
    LogLosses losses;
    for (const Match& match : games) {
        const std::vector<Move> moves = match.tree.mainLine();
        if (moves.size() > plies && !match.start.setUps[South].empty()) {
            losses.addGame(model, Referee(*match.game, match.start, std::span(moves).first(plies)));
        }
    }
    const std::string label = "Log-loss after " + std::to_string(plies) + " moves, ";
    losses.even.print(label + "rules alone");
    losses.learned.print(label + "learned");
    losses.hidden.print(label + "learned, hidden pieces only");
}

void printHitRate(const Model& model, std::span<const Match> games, Random& random) {
    const LevelPlayer moveModel(model, {});
    GroupedMean hits;
    for (const Match& match : games) {
        hits.startGroup();
        replay(match, [&](const Referee& referee, const PublicHistory& /*history*/, Step next) {
            if (random.below(kPliesPerGuess) == 0) {
                hits.add(moveModel.choose(referee.observe(referee.turn()), {}, {}).move == moveOf(next) ? 1 : 0);
            }
        });
    }
    hits.print("Share of people's moves that the move model names first");
}

/// Draws are left out. Every move of the round counts, so that no seat is favoured.
void printChances(const Model& model, std::span<const Match> games, std::size_t plies) {
    GroupedMean losses;
    GroupedMean chances;
    for (const Match& match : games) {
        const std::vector<Move> moves = match.tree.mainLine();
        const Snapshot end = match.refereeAtEnd().snapshot(kReferee);
        losses.startGroup();
        chances.startGroup();
        for (std::size_t ply = plies - 1;
             ply < std::min(plies + 3, moves.size()) && end.outcome && !end.outcome->winners.empty(); ++ply) {
            const Referee referee(*match.game, match.start, std::span(moves).first(ply));
            Observation known = referee.observe(referee.turn());
            known.people = match.start.seats;
            const double chance =
                analysePosition(model, known, {.limits = {.nodes = kNodesForAChance}}, {}).moves.front().score;
            chances.add(chance);
            losses.add(-std::log(std::max(1e-3, end.hasWon(known.seat) ? chance : 1 - chance)));
        }
    }
    losses.print("Log-loss on who won, after " + std::to_string(plies) + " moves");
    chances.print("Mean chance for the mover there");
}

void printFormations(const Model& model, const HumanGames& games, Random& random) {
    const SiguoFormations rules;
    std::set<Formation> real;
    for (const auto* part : {&games.training, &games.validation}) {
        for (const Formation& formation : formationsOf(*part)) {
            real.insert({formation, rules.mirrored(formation)});
        }
    }
    std::set<Formation> generated;
    int closest = kArmySize;
    for (int count = 0; count < kGeneratedFormations; ++count) {
        const Formation formation = generateFormation(model, random);
        generated.insert(formation);
        for (const Formation& other : real) {
            closest = std::min(closest, std::inner_product(formation.begin(), formation.end(), other.begin(), 0,
                                                           std::plus(), std::not_equal_to()));
        }
    }
    std::cout << "Of " << kGeneratedFormations << " generated formations " << generated.size()
              << " are distinct. The closest to a real one, or to its mirror image, differs on " << closest
              << " places.\n";
}

} // namespace

void printValidation(const Model& model, const HumanGames& games, Random& random) {
    std::cout << games.training.size() << " games for training, " << games.validation.size() << " for validation\n";
    printLogLoss(model, games.validation, 60);
    printLogLoss(model, games.validation, 120);
    printHitRate(model, games.validation, random);
    for (const std::size_t plies : {40, 80, 120}) {
        printChances(model, games.validation, plies);
    }
    printFormations(model, games, random);
}

} // namespace zhanqi::siguo
