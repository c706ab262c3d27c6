#include "app/train/sanguo/fitting.h"
#include "app/train/sanguo/prior.h"
#include "app/train/shared/command_line.h"
#include "core/sanguo/player/level_player.h"
#include "core/sanguo/sanguo_game.h"
#include "core/search/series.h"

#include <QStringList>

#include <iomanip>
#include <iostream>

namespace zhanqi::sanguo {
namespace {

using training::Arguments;

/// One iteration over some of the moves, which is quick, and makes no two games alike.
constexpr Skill kSelfPlaySkill{.noise = 60, .quietMoves = 60};
/// A step is fitted to its own games and to those of the steps before it, up to this many steps in all.
constexpr std::size_t kStepsRemembered = 6;

Weights weightsIn(const Arguments& arguments, const char* name = "WEIGHTS") {
    return Weights::parse(training::readFile(arguments.text(name)));
}

Options optionsNamed(const QString& rules, const QString& length) {
    const Options options{{kRules, rules.toStdString()},
                          {length.toInt() > 0 ? kRounds : kLength, length.toStdString()}};
    for (const auto& [name, value] : options.values()) {
        if (!game().info().option(name)->offers(value)) {
            throw training::WrongUsage(value + " is no choice of " + name + '.');
        }
    }
    return game().withPresets(options);
}

WeightSet& setFor(Weights& weights, const Options& options) {
    return weights.of(modeNamed(options.rules()), options.number(kRounds) > 0);
}

/// Saves the weights after each step, so that a run can be stopped and taken up again with another seed.
void tune(const Arguments& arguments) {
    const QStringList lengths = QString::fromStdString(arguments.text("LENGTHS")).split(',');
    const int games = arguments.number("GAMES");
    if (lengths.size() > 1 && lengths.contains("unlimited")) {
        throw std::runtime_error("Games without a limit have weights of their own.");
    }
    Weights weights = weightsIn(arguments);
    Weights prior = priorWeights();
    std::vector<TrainingGame> played;
    for (int step = 0; step < arguments.number("STEPS"); ++step) {
        const Options options = optionsNamed(arguments.text("RULES").c_str(), lengths[step % lengths.size()]);
        const auto player = std::make_shared<LevelPlayer>(weights, kSelfPlaySkill);
        Series series{.game = &game(), .options = options, .players = {player, player, player}, .games = games};
        series.limits.seed = Random(arguments.number("SEED"), step).next();
        std::size_t moves = 0;
        playSeries(series, [&](const SeriesGame& each) {
            played.push_back(trainingGameOf(each.match));
            moves += each.match.tree.mainLine().size();
        });
        const auto remembered = std::span(played).last(std::min(played.size(), kStepsRemembered * games));
        const double loss = fit(setFor(weights, options), setFor(prior, options), remembered);
        // Read afresh, so that runs for several modes can share the file.
        Weights stored = weightsIn(arguments);
        setFor(stored, options) = setFor(weights, options);
        training::writeFile(arguments.text("WEIGHTS"), stored.bytes());
        std::cout << "step " << step + 1 << ": " << moves / games << " moves a game, log-loss " << loss << std::endl;
        played.erase(played.begin(), played.end() - std::ssize(remembered));
    }
}

void match(const Arguments& arguments) {
    const Weights weights = weightsIn(arguments);
    const Weights others = weightsIn(arguments, "OTHER_WEIGHTS");
    const auto other = std::make_shared<LevelPlayer>(others, kSelfPlaySkill);
    const Series series{.game = &game(),
                        .options = optionsNamed(arguments.text("RULES").c_str(), arguments.text("LENGTH").c_str()),
                        .players = {std::make_shared<LevelPlayer>(weights, kSelfPlaySkill), other, other},
                        .limits = {.seed = static_cast<std::uint64_t>(arguments.number("SEED"))},
                        .games = arguments.number("GAMES")};
    const Tally tally = playSeries(series, [](const SeriesGame&) {}).front();
    std::cout << std::fixed << std::setprecision(1) << "score " << 100 * tally.score() << "% (95% interval "
              << 100 * tally.interval().first << " to " << 100 * tally.interval().second << ")\n";
}

void show(const Arguments& arguments) {
    Weights weights = weightsIn(arguments);
    const WeightSet& set =
        setFor(weights, optionsNamed(arguments.text("RULES").c_str(), arguments.text("LENGTH").c_str()));
    constexpr int kNameWidth = 16;
    constexpr int kWeightWidth = 9;
    for (int feature = 0; feature < Feature::Count; ++feature) {
        std::cout << std::setw(kNameWidth) << kFeatureNames[feature] << std::fixed << std::setprecision(1);
        for (const Features& ofPhase : set.byPhase) {
            std::cout << std::setw(kWeightWidth) << 1.0 * ofPhase[feature] / WeightSet::kParts;
        }
        std::cout << '\n';
    }
}

} // namespace
} // namespace zhanqi::sanguo

int main(int argc, char** argv) {
    using namespace zhanqi::sanguo;
    const auto reset = [](const Arguments& arguments) {
        zhanqi::training::writeFile(arguments.text("WEIGHTS"), priorWeights().bytes());
    };
    return zhanqi::training::runCommandLine(
        argc, argv,
        {{"reset WEIGHTS", {}, "Writes the weights from which tuning starts.", reset},
         {"tune WEIGHTS RULES LENGTHS GAMES STEPS SEED",
          {},
          "Fits them to self-play. Commas separate the lengths.",
          tune},
         {"match WEIGHTS RULES LENGTH GAMES OTHER_WEIGHTS SEED", {}, "Plays them against two of the others.", match},
         {"show WEIGHTS RULES LENGTH", {}, "Prints them.", show}});
}
