#include "app/train/sanguo/contest.h"
#include "app/train/sanguo/learner.h"
#include "app/train/shared/command_line.h"
#include "core/sanguo/player/level_player.h"
#include "core/sanguo/sanguo_game.h"

#include <QThread>

#include <iostream>

namespace zhanqi::sanguo {
namespace {

using training::Arguments;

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

/// Half of the games are between whole armies, and most of those are quick. The others show the network what is left of
/// armies after heavy losses, which good play would seldom show it.
SelfPlayStart drawStart(const Options& like, Random& random) {
    const std::string rules = like.rules();
    constexpr float kLeastStrength = 0.05F;
    const bool isWhole = random.below(2) > 0;
    const int anyRounds = kRoundsRange.first + random.below(modeNamed(rules).hidden ? 120 : 70);
    const std::array<std::string, 5> lengths{"quick", "standard", "unlimited", "0", std::to_string(anyRounds)};
    // Places in `lengths`. The fifteen that are not listed are 0, for a quick game.
    const std::array<int, 20> ofWholeArmies{1, 1, 2, 4, 4};
    const std::string length = isWhole ? lengths[random.pick(ofWholeArmies)] : random.pick(lengths);
    const Options options = optionsNamed(rules, length).with(kSeats, random.below(isWhole ? 16 : 3) == 0 ? "2" : "3");
    return {.options = modeOf(like).mobile ? options : options.with(kScoring, like[kScoring]),
            .seed = random.next(),
            .strength = isWhole ? 1 : std::lerp(kLeastStrength, 1.0F, random.unit() * random.unit())};
}

void reset(const Arguments& arguments) {
    Weights weights;
    Random random(1);
    for (const std::string& rules : game().info().rules()) {
        for (const std::string length : {"quick", "0"}) {
            weights.of(modeOf(optionsNamed(rules, length))) = freshNetwork(random);
        }
    }
    training::writeFile(arguments.text("WEIGHTS"), weights.bytes());
}

/// Saves as it goes, so that a run can be stopped and taken up again with another seed.
void tune(const Arguments& arguments) {
    constexpr int kGamesOfStep = 32;
    constexpr int kGamesOfSave = 32 * kGamesOfStep;
    const Options options = optionsIn(arguments);
    const int total = arguments.number("GAMES");
    const auto rateIn = [&](const char* name) { return static_cast<float>(arguments.number(name)) / 1e6F; };
    Weights weights = weightsIn(arguments);
    Network& network = weights.of(modeOf(options));
    Random random(arguments.number("SEED"));
    Learner learner(network, random.next());
    for (int played = 0; played < total;) {
        std::vector<TrainingGame> games(std::min(kGamesOfStep, total - played));
        forEachGame(static_cast<int>(games.size()), [&, seed = random.next()](int number) {
            Random own(seed, number);
            games[number] = playTrainingGame(network, drawStart(options, own));
        });
        played += static_cast<int>(games.size());
        const float progress = static_cast<float>(played) / static_cast<float>(total);
        const double error = learner.learn(games, std::lerp(rateIn("FIRST_RATE"), rateIn("LAST_RATE"), progress));
        if (played % kGamesOfSave == 0 || played == total) {
            training::writeFile(arguments.text("WEIGHTS"), weights.bytes());
            std::cout << played << " games: mean squared error " << error << std::endl;
        }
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

} // namespace
} // namespace zhanqi::sanguo

int main(int argc, char** argv) {
    using namespace zhanqi::sanguo;
    return zhanqi::training::runCommandLine(
        argc, argv,
        {{"reset WEIGHTS", {}, "Writes random weights, from which tuning starts.", reset},
         {"tune WEIGHTS RULES LENGTH GAMES FIRST_RATE LAST_RATE SEED",
          {},
          "Trains the network that plays such games, at every length. The rates are in millionths.",
          tune},
         {"match WEIGHTS RULES LENGTH GAMES OTHER_WEIGHTS SEED", {}, "Plays them against two of the others.", match},
         {"contest WEIGHTS RULES LENGTH GAMES SEED", {}, "Measures how fair and how lively the game is.", contest}});
}
