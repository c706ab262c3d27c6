#include "app/train/gomoku/commands.h"
#include "app/train/gomoku/openings.h"
#include "core/gomoku/search/search.h"
#include "core/gomoku/search/vcf.h"
#include "core/search/series.h"

#include <cmath>
#include <iostream>
#include <sstream>

namespace zhanqi::gomoku::train {
namespace {

/// A game is a draw after this many moves, and won once both sides in turn rate it as far from even as this.
constexpr int kLongestDuel = 80;
constexpr int kDecisiveScore = 600;
constexpr int kOpeningImbalance = 100;

struct Parameter {
    /// As `--set` takes it.
    std::string_view name;
    int Tuning::*value;
    /// A change that is just big enough to matter.
    int step;
    int least;
};

constexpr std::array kParameters{
    Parameter{"defenceCost", &Tuning::defenceCost, 4, 0},
    Parameter{"fourCost", &Tuning::fourCost, 5, 1},
    Parameter{"threeCost", &Tuning::threeCost, 4, 1},
    Parameter{"futilityMargin", &Tuning::futilityMargin, 22, 1},
    Parameter{"improvingMargin", &Tuning::improvingMargin, 25, 0},
    Parameter{"razorMargin", &Tuning::razorMargin, 70, 1},
    Parameter{"baseWidth", &Tuning::baseWidth, 1, 1},
    Parameter{"widthGrowth", &Tuning::widthGrowth, 3, 0},
    Parameter{"baseShortfall", &Tuning::baseShortfall, 40, 0},
    Parameter{"shortfallGrowth", &Tuning::shortfallGrowth, 12, 0},
    Parameter{"lateReduction", &Tuning::lateReduction, 4, 0},
    Parameter{"shortfallReduction", &Tuning::shortfallReduction, 4, 0},
    Parameter{"cutReduction", &Tuning::cutReduction, 8, 0},
    Parameter{"deficitReduction", &Tuning::deficitReduction, 10, 0},
    Parameter{"singularMargin", &Tuning::singularMargin, 30, 1},
    Parameter{"singularExtension", &Tuning::singularExtension, 6, 0},
    Parameter{"principalRelief", &Tuning::principalRelief, 8, 0},
    Parameter{"unknownReduction", &Tuning::unknownReduction, 8, 0},
    Parameter{"historyBonus", &Tuning::historyBonus, 50, 0},
    Parameter{"killerBonus", &Tuning::killerBonus, 30, 0},
    Parameter{"counterBonus", &Tuning::counterBonus, 30, 0},
    Parameter{"foursNodes", &Tuning::foursNodes, 15, 2},
    Parameter{"threesShare", &Tuning::threesShare, 6, 0},
    Parameter{"aspirationWindow", &Tuning::aspirationWindow, 15, 4},
};

/// Takes `name=value,name=value`.
Tuning tuningFrom(const std::string& settings) {
    Tuning tuning;
    std::istringstream list(settings);
    for (std::string setting; std::getline(list, setting, ',');) {
        const std::size_t equals = setting.find('=');
        const auto* parameter =
            std::ranges::find(kParameters, std::string_view(setting).substr(0, equals), &Parameter::name);
        if (parameter == kParameters.end() || equals == std::string::npos) {
            throw WrongUsage("unknown setting " + setting);
        }
        tuning.*parameter->value = std::max(parameter->least, training::wholeNumber(setting.substr(equals + 1)));
    }
    return tuning;
}

std::string textOf(const Tuning& tuning) {
    std::string text;
    for (const Parameter& parameter : kParameters) {
        text += (text.empty() ? "" : ",") + std::string(parameter.name) + '=' + std::to_string(tuning.*parameter.value);
    }
    return text;
}

/// Plays one opening with each colour, and counts the results for the first of the settings.
void playPair(const std::array<SearchSettings, 2>& settings, const Arguments& arguments, Random& random, Tally& tally) {
    const ThreatBoard opening = randomOpening(gridIn(arguments), *settings[1].network, kOpeningImbalance, random);
    const SearchLimits limits{.nodes = arguments.number("nodes", 10'000)};
    const std::size_t bytes = 2 * tableBytes(limits, kUsualTableBytes);
    for (const Colour first : {Black, White}) {
        std::array tables{TranspositionTable(bytes), TranspositionTable(bytes)};
        ThreatBoard board = opening;
        std::optional<int> verdict = immediateScore(board, 0);
        for (int expected = 0; !verdict && board.moveCount() < kLongestDuel;) {
            const int side = board.turn() == first ? 0 : 1;
            const SearchPlan plan{.settings = settings[side], .extraDepths = 0, .onlyChooses = true};
            const SearchResult result = search(board, plan, limits, tables[side], {});
            board.play(result.moves.front().point);
            verdict = immediateScore(board, 0);
            // An only move gets no search, and so no score.
            const int score = result.depth > 0 ? result.moves.front().score : expected;
            const bool agree =
                std::min(score, expected) > kDecisiveScore || std::max(score, expected) < -kDecisiveScore;
            verdict = !verdict && agree && result.depth > 0 ? -score : verdict;
            expected = -score;
        }
        if (const int score = verdict.value_or(0); score == 0) {
            ++tally.draws;
        } else {
            ++((score > 0) == (board.turn() == first) ? tally.wins : tally.losses);
        }
    }
}

} // namespace

std::ostream& operator<<(std::ostream& out, const Tally& tally) {
    return out << tally.wins << " wins, " << tally.draws << " draws, " << tally.losses << " losses, score "
               << tally.score() << " (95% interval " << tally.interval().first << " to " << tally.interval().second
               << ')';
}

void duel(const Arguments& arguments) {
    const auto network = networkIn(arguments, "network");
    const auto rival = networkIn(arguments, "rival-network");
    const std::array settings{SearchSettings{network.get(), tuningFrom(arguments.text("set", ""))},
                              SearchSettings{rival.get()}};
    Tally tally;
    for (int pair = 0; pair < arguments.number("pairs", 100); ++pair) {
        Random random(arguments.number("seed", 1), pair);
        playPair(settings, arguments, random, tally);
    }
    std::cout << tally << '\n';
}

/// SPSA: all parameters are perturbed at once, each its own random way, and move towards the winner's.
void tune(const Arguments& arguments) {
    // In steps for each game won. It falls to nothing, so that the last values are not those of a lucky run.
    constexpr double kFirstRate = 0.05;
    const auto network = networkIn(arguments, "network");
    const int pairs = arguments.number("pairs", 1000);
    Tuning tuning = tuningFrom(arguments.text("set", ""));
    std::array<double, kParameters.size()> values{};
    std::ranges::transform(kParameters, values.begin(),
                           [&](const Parameter& parameter) { return tuning.*parameter.value; });
    for (int pair = 1; pair <= pairs; ++pair) {
        Random random(arguments.number("seed", 1), pair);
        std::array settings{SearchSettings{network.get()}, SearchSettings{network.get()}};
        std::array<int, kParameters.size()> perturbations{};
        for (std::size_t index = 0; index < kParameters.size(); ++index) {
            const Parameter& parameter = kParameters[index];
            perturbations[index] = random.below(2) == 0 ? parameter.step : -parameter.step;
            settings[0].tuning.*parameter.value =
                std::max(parameter.least, tuning.*parameter.value + perturbations[index]);
            settings[1].tuning.*parameter.value =
                std::max(parameter.least, tuning.*parameter.value - perturbations[index]);
        }
        Tally tally;
        playPair(settings, arguments, random, tally);
        const double rate = kFirstRate * (pairs - pair + 1) / pairs;
        for (std::size_t index = 0; index < kParameters.size(); ++index) {
            values[index] += rate * perturbations[index] * (tally.wins - tally.losses);
            values[index] = std::max<double>(values[index], kParameters[index].least);
            tuning.*kParameters[index].value = static_cast<int>(std::lround(values[index]));
        }
        if (pair % 100 == 0 || pair == pairs) {
            std::cout << pair << " pairs: " << textOf(tuning) << '\n' << std::flush;
        }
    }
}

} // namespace zhanqi::gomoku::train
