#include "app/train/gomoku/commands.h"
#include "app/train/gomoku/openings.h"
#include "core/game/series.h"
#include "core/gomoku/search/fours.h"
#include "core/gomoku/search/search.h"

#include <cmath>
#include <iostream>
#include <sstream>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kLongestGame = 120;
constexpr int kOpeningImbalance = 100;

struct Knob {
    std::string_view name;
    int Tuning::*value;
    /// A change that is just big enough to matter.
    int step;
    int least;
};

constexpr std::array kKnobs{
    Knob{"defenceCost", &Tuning::defenceCost, 4, 0},
    Knob{"futilityMargin", &Tuning::futilityMargin, 25, 1},
    Knob{"razorMargin", &Tuning::razorMargin, 60, 1},
    Knob{"baseWidth", &Tuning::baseWidth, 1, 1},
    Knob{"widthGrowth", &Tuning::widthGrowth, 3, 0},
    Knob{"baseShortfall", &Tuning::baseShortfall, 40, 0},
    Knob{"shortfallGrowth", &Tuning::shortfallGrowth, 10, 0},
    Knob{"lateReduction", &Tuning::lateReduction, 3, 0},
    Knob{"shortfallReduction", &Tuning::shortfallReduction, 4, 0},
    Knob{"cutReduction", &Tuning::cutReduction, 8, 0},
    Knob{"principalRelief", &Tuning::principalRelief, 8, 0},
    Knob{"unknownReduction", &Tuning::unknownReduction, 8, 0},
    Knob{"historyAppeal", &Tuning::historyAppeal, 40, 0},
    Knob{"killerAppeal", &Tuning::killerAppeal, 25, 0},
    Knob{"foursNodes", &Tuning::foursNodes, 12, 2},
    Knob{"threesShare", &Tuning::threesShare, 6, 0},
    Knob{"aspirationWindow", &Tuning::aspirationWindow, 15, 4},
};

/// Takes `name=value,name=value`.
Tuning tuningFrom(const std::string& settings) {
    Tuning tuning;
    std::istringstream list(settings);
    for (std::string setting; std::getline(list, setting, ',');) {
        const std::size_t equals = setting.find('=');
        const auto* knob = std::ranges::find(kKnobs, std::string_view(setting).substr(0, equals), &Knob::name);
        if (knob == kKnobs.end() || equals == std::string::npos) {
            throw WrongUsage("unknown setting " + setting);
        }
        tuning.*knob->value = std::max(knob->least, wholeNumber(setting.substr(equals + 1)));
    }
    return tuning;
}

std::string textOf(const Tuning& tuning) {
    std::string text;
    for (const Knob& knob : kKnobs) {
        text += (text.empty() ? "" : ",") + std::string(knob.name) + '=' + std::to_string(tuning.*knob.value);
    }
    return text;
}

/// Plays one opening with each colour, and counts the results for the first style.
void playPair(const std::array<Style, 2>& styles, const Options& options, Random& random, Tally& tally) {
    const ThreatBoard opening = randomOpening(options.rules(), *styles[1].network, kOpeningImbalance, random);
    const SearchLimits limits{.nodes = options.number("nodes", 10'000)};
    const std::size_t bytes = 2 * tableBytes(limits, kUsualTableBytes);
    for (const Colour first : {Black, White}) {
        std::array tables{TranspositionTable(bytes), TranspositionTable(bytes)};
        ThreatBoard board = opening;
        while (!evidentScore(board, 0) && board.moveCount() < kLongestGame) {
            const int side = board.turn() == first ? 0 : 1;
            const SearchPlan plan{.style = styles[side], .onlyChooses = true};
            board.play(search(board, plan, limits, tables[side], {}).moves.front().point);
        }
        if (const int score = evidentScore(board, 0).value_or(0); score == 0) {
            ++tally.draws;
        } else {
            ++((score > 0) == (board.turn() == first) ? tally.wins : tally.losses);
        }
    }
}

} // namespace

int duel(const Options& options) {
    const auto network = options.network("network");
    const auto rival = options.network("rival-network");
    const std::array styles{Style{network.get(), tuningFrom(options.text("set", ""))}, Style{rival.get()}};
    Tally tally;
    for (int pair = 0; pair < options.number("pairs", 100); ++pair) {
        Random random(options.number("seed", 1), pair);
        playPair(styles, options, random, tally);
    }
    std::cout << tally.wins << " wins, " << tally.draws << " draws, " << tally.losses << " losses, score "
              << tally.score() << " (95% interval " << tally.interval().first << " to " << tally.interval().second
              << ")\n";
    return 0;
}

/// Simultaneous perturbation: all knobs are turned at once, each its own random way, and follow the winner.
int tune(const Options& options) {
    constexpr double kPace = 0.04;
    const auto network = options.network("network");
    const int pairs = options.number("pairs", 1000);
    Tuning tuning = tuningFrom(options.text("set", ""));
    std::array<double, kKnobs.size()> values{};
    std::ranges::transform(kKnobs, values.begin(), [&](const Knob& knob) { return tuning.*knob.value; });
    for (int pair = 1; pair <= pairs; ++pair) {
        Random random(options.number("seed", 1), pair);
        std::array styles{Style{network.get()}, Style{network.get()}};
        std::array<int, kKnobs.size()> turns{};
        for (std::size_t index = 0; index < kKnobs.size(); ++index) {
            const Knob& knob = kKnobs[index];
            turns[index] = random.below(2) == 0 ? knob.step : -knob.step;
            styles[0].tuning.*knob.value = std::max(knob.least, tuning.*knob.value + turns[index]);
            styles[1].tuning.*knob.value = std::max(knob.least, tuning.*knob.value - turns[index]);
        }
        Tally tally;
        playPair(styles, options, random, tally);
        for (std::size_t index = 0; index < kKnobs.size(); ++index) {
            values[index] += kPace * turns[index] * (tally.wins - tally.losses);
            values[index] = std::max<double>(values[index], kKnobs[index].least);
            tuning.*kKnobs[index].value = static_cast<int>(std::lround(values[index]));
        }
        if (pair % 100 == 0 || pair == pairs) {
            std::cout << pair << " pairs: " << textOf(tuning) << '\n' << std::flush;
        }
    }
    return 0;
}

} // namespace zhanqi::gomoku::train
