#include "app/train/sanguo/contest.h"
#include "app/train/sanguo/fitting.h"
#include "app/train/sanguo/prior.h"
#include "app/train/shared/command_line.h"
#include "core/sanguo/player/level_player.h"
#include "core/sanguo/sanguo_game.h"

#include <QStringList>
#include <QThread>

#include <iomanip>
#include <iostream>

namespace zhanqi::sanguo {
namespace {

using training::Arguments;

/// A step is fitted to its own games and to those of the steps before it, up to this many steps in all.
constexpr std::ptrdiff_t kStepsRemembered = 5;

Weights weightsIn(const Arguments& arguments, const char* name = "WEIGHTS") {
    return Weights::parse(training::readFile(arguments.text(name)));
}

/// A preset is scored as in a new game. A number of rounds, or 0 for none, has basic scoring.
Options optionsNamed(const std::string& rules, const std::string& length) {
    const bool isNumber = !length.empty() && std::isdigit(static_cast<unsigned char>(length.front())) != 0;
    const Options options{{kRules, rules}, {isNumber ? kRounds : kLength, length}};
    for (const auto& [name, value] : options.values()) {
        if (!game().info().option(name)->offers(value)) {
            throw training::WrongUsage(value + " is no choice of " + name + '.');
        }
    }
    return isNumber ? options : game().withPresets(options);
}

Options optionsIn(const Arguments& arguments) {
    return optionsNamed(arguments.text("RULES"), arguments.text("LENGTH"));
}

WeightSet& setFor(Weights& weights, const Options& options) {
    return weights.of(modeOf(options), options.number(kRounds) > 0);
}

/// Saves the weights after each step, so that a run can be stopped and taken up again with another seed.
void tune(const Arguments& arguments) {
    Weights weights = weightsIn(arguments);
    Weights prior = priorWeights();
    std::vector<Options> lengths;
    for (const QString& length : QString::fromStdString(arguments.text("LENGTHS")).split(',')) {
        lengths.push_back(optionsNamed(arguments.text("RULES"), length.toStdString()));
        if (&setFor(weights, lengths.back()) != &setFor(weights, lengths.front())) {
            throw std::runtime_error("These lengths have weights of their own.");
        }
    }
    const int games = arguments.number("GAMES");
    std::vector<TrainingGame> played;
    for (int step = 0; step < arguments.number("STEPS"); ++step) {
        played.erase(played.begin(), played.end() - std::min(std::ssize(played), (kStepsRemembered - 1) * games));
        played.resize(played.size() + games);
        const std::span fresh = std::span(played).last(games);
        forEachGame(games, [&](int number) {
            Random random(arguments.number("SEED"), step * games + number);
            // Half of the games have a handicap, which shows what each piece is worth.
            const Rank missing = number % 2 == 0 ? kRanks[random.below(TheState)] : Unknown;
            fresh[number] =
                playTrainingGame(weights, {random.pick(lengths), random.next(), random.below(kSeatCount), missing});
        });
        const double loss = fit(setFor(weights, lengths.front()), setFor(prior, lengths.front()), played);
        training::writeFile(arguments.text("WEIGHTS"), weights.bytes());
        std::cout << "step " << step + 1 << ": log-loss " << loss << std::endl;
    }
}

void match(const Arguments& arguments) {
    const Weights weights = weightsIn(arguments);
    const Weights others = weightsIn(arguments, "OTHER_WEIGHTS");
    const Skill skill = skillOf(kHighestLevel - 1);
    const auto other = std::make_shared<LevelPlayer>(others, skill);
    const Series series{.game = &game(),
                        .options = optionsIn(arguments),
                        .players = {std::make_shared<LevelPlayer>(weights, skill), other, other},
                        .limits = {.seed = static_cast<std::uint64_t>(arguments.number("SEED"))},
                        .games = arguments.number("GAMES"),
                        .jobs = QThread::idealThreadCount()};
    std::cout << "score " << scoreText(playSeries(series, [](const SeriesGame&) {}).front()) << '\n';
}

void contest(const Arguments& arguments) {
    const Weights weights = weightsIn(arguments);
    const SearchLimits limits{.seed = static_cast<std::uint64_t>(arguments.number("SEED"))};
    measureContest(optionsIn(arguments), LevelPlayer(weights, skillOf(kHighestLevel - 1)), limits,
                   arguments.number("GAMES"), std::cout);
}

void show(const Arguments& arguments) {
    Weights weights = weightsIn(arguments);
    const WeightSet& set = setFor(weights, optionsIn(arguments));
    constexpr int kNameWidth = 20;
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
         {"contest WEIGHTS RULES LENGTH GAMES SEED", {}, "Measures how fair and how lively the game is.", contest},
         {"show WEIGHTS RULES LENGTH", {}, "Prints them.", show}});
}
