#include "app/train/siguo/formation_check.h"

#include "app/train/siguo/for_each_number.h"
#include "app/train/siguo/test_match.h"
#include "core/siguo/board.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/formation_trial.h"
#include "core/siguo/siguo_game.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr std::int64_t kTrialGamesPerFullGame = 8;

/// A generated formation, spoilt by so many swaps at random.
Formation drawFormation(const Model& model, int swaps, Random& random) {
    Formation formation = generateFormation(model, random);
    while (swaps > 0) {
        const int a = random.below(kArmySize);
        const int b = random.below(kArmySize);
        if (canSwap(formation, a, b)) {
            std::swap(formation[a], formation[b]);
            --swaps;
        }
    }
    return formation;
}

double meanOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double scoreInFullGames(const Formation& formation, const FormationCheck& check, std::uint64_t seed) {
    std::vector<double> scores(check.games);
    forEachNumber(scores.size(), check.threads, seed, [&](std::size_t number, Random& random) {
        Start start = game().randomStart({{kRules, check.rules}}, random);
        setUp().apply(formation, South, start);
        scores[number] = scoreOf(playTestGame(start, check.player, check.player, random.next()));
    });
    return meanOf(scores);
}

/// Spearman's, for values of which few are equal.
double rankCorrelation(const std::vector<double>& first, const std::vector<double>& second) {
    const auto rankIn = [](const std::vector<double>& values, std::size_t at) {
        return static_cast<double>(std::ranges::count_if(values, [&](double value) { return value < values[at]; }));
    };
    double squares = 0;
    for (std::size_t at = 0; at < first.size(); ++at) {
        squares += std::pow(rankIn(first, at) - rankIn(second, at), 2);
    }
    const auto count = static_cast<double>(first.size());
    return 1 - 6 * squares / (count * (count * count - 1));
}

} // namespace

void checkFormationTrials(const Model& model, const FormationCheck& check) {
    Random random(check.seed);
    const auto trialOf = [&](const Formation& formation) {
        const SearchLimits limits{
            .nodes = kTrialGamesPerFullGame * check.games, .threads = check.threads, .seed = random.next()};
        return tryFormation(model, formation, rulesNamed(check.rules), limits, {}, {});
    };
    std::vector<double> trials;
    std::vector<double> full;
    std::vector<double> promised;
    std::vector<double> gained;
    std::cout << std::fixed << std::setprecision(1);
    for (int number = 0; number < check.formations; ++number) {
        Formation formation = drawFormation(model, number, random);
        const FormationTrial trial = trialOf(formation);
        trials.push_back(trial.tally.score());
        full.push_back(scoreInFullGames(formation, check, random.next()));
        std::cout << setUp().rules().text(formation) << "  trial " << 100 * trials.back() << "%, when known "
                  << 100 * trial.whenKnown.score() << "%, full games " << 100 * full.back() << '%';
        for (const Swap& swap : bestSwaps(model, formation, 1, trial.noise())) {
            std::swap(formation[swap.first], formation[swap.second]);
            promised.push_back(swap.gain);
            gained.push_back(100 * (trialOf(formation).tally.score() - trials.back()));
            std::cout << ", best swap " << std::showpos << swap.gain << " promised, " << gained.back() << " gained"
                      << std::noshowpos;
        }
        std::cout << '\n' << std::flush;
    }
    std::cout << "The best swap promised " << meanOf(promised) << " points and gained " << meanOf(gained) << ".\n"
              << "Rank correlation of trials with full games: " << std::setprecision(2) << rankCorrelation(trials, full)
              << '\n';
}

} // namespace zhanqi::siguo
