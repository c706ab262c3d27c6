#include "app/train/sanguo/fitting.h"
#include "app/train/sanguo/prior.h"
#include "core/formats/files.h"
#include "core/game/series.h"
#include "core/sanguo/player/level_player.h"
#include "core/sanguo/sanguo_game.h"

#include <QCoreApplication>

#include <iomanip>
#include <iostream>

namespace zhanqi::sanguo {
namespace {

constexpr auto kUsage = R"(usage: zhanqi-train-sanguo reset WEIGHTS
       zhanqi-train-sanguo tune WEIGHTS RULES LENGTH[,LENGTH...] GAMES STEPS SEED
       zhanqi-train-sanguo match WEIGHTS RULES LENGTH GAMES OTHER_WEIGHTS SEED
       zhanqi-train-sanguo show WEIGHTS RULES LENGTH
docs/sanguo-computer.md explains them.
)";

/// One iteration over some of the moves, which is quick, and makes no two games alike.
constexpr Skill kSelfPlaySkill{.noise = 60, .quietMoves = 60};
/// A step is fitted to its own games and to those of the steps before it, up to this many steps in all.
constexpr std::size_t kStepsRemembered = 6;

Weights loadWeights(const QString& path) {
    const QByteArray bytes = readBytes(path);
    return Weights::parse(std::vector<unsigned char>(bytes.begin(), bytes.end()));
}

void saveWeights(const Weights& weights, const QString& path) {
    const std::vector<unsigned char> bytes = weights.bytes();
    writeBytes(path, QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
}

int positiveNumber(const QString& word) {
    if (word.toInt() < 1) {
        throw std::runtime_error(word.toStdString() + " is not a number above 0.");
    }
    return word.toInt();
}

Options optionsNamed(const QString& rules, const QString& length) {
    const Options options{{kRules, rules.toStdString()},
                          {length.toInt() > 0 ? kRounds : kLength, length.toStdString()}};
    for (const auto& [name, value] : options.values()) {
        if (!game().info().option(name)->offers(value)) {
            throw std::runtime_error(value + " is no choice of " + name + '.');
        }
    }
    return game().withPresets(options);
}

WeightSet& setFor(Weights& weights, const Options& options) {
    return weights.of(modeNamed(options.rules()), options.number(kRounds) > 0);
}

/// Saves the weights after each step, so that a run can be stopped and taken up again with another seed.
void tune(const QString& path, const QString& rules, const QStringList& lengths, int games, int steps, int seed) {
    if (lengths.size() > 1 && lengths.contains("unlimited")) {
        throw std::runtime_error("Games without a limit have weights of their own.");
    }
    Weights weights = loadWeights(path);
    Weights prior = priorWeights();
    std::vector<TrainingGame> played;
    for (int step = 0; step < steps; ++step) {
        const Options options = optionsNamed(rules, lengths[step % lengths.size()]);
        const auto player = std::make_shared<LevelPlayer>(weights, kSelfPlaySkill);
        Series series{.game = &game(), .options = options, .players = {player, player, player}, .games = games};
        series.limits.seed = Random(seed, step).next();
        std::size_t moves = 0;
        playSeries(series, [&](const SeriesGame& each) {
            played.push_back(trainingGameOf(each.match));
            moves += each.match.tree.mainLine().size();
        });
        const auto remembered = std::span(played).last(std::min(played.size(), kStepsRemembered * games));
        const double loss = fit(setFor(weights, options), setFor(prior, options), remembered);
        // Read afresh, so that runs for several modes can share the file.
        Weights stored = loadWeights(path);
        setFor(stored, options) = setFor(weights, options);
        saveWeights(stored, path);
        std::cout << "step " << step + 1 << ": " << moves / games << " moves a game, log-loss " << loss << std::endl;
        played.erase(played.begin(), played.end() - std::ssize(remembered));
    }
}

void match(const Weights& weights, const Weights& others, const Options& options, int games, int seed) {
    const auto other = std::make_shared<LevelPlayer>(others, kSelfPlaySkill);
    const Series series{.game = &game(),
                        .options = options,
                        .players = {std::make_shared<LevelPlayer>(weights, kSelfPlaySkill), other, other},
                        .limits = {.seed = static_cast<std::uint64_t>(seed)},
                        .games = games};
    const Tally tally = playSeries(series, [](const SeriesGame&) {}).front();
    std::cout << std::fixed << std::setprecision(1) << "score " << 100 * tally.score() << "% (95% interval "
              << 100 * tally.interval().first << " to " << 100 * tally.interval().second << ")\n";
}

void show(const WeightSet& set) {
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

/// False if the words are no command.
bool run(const QStringList& words) {
    const auto is = [&](const char* command, int count) { return words.size() == count && words[0] == command; };
    if (is("reset", 2)) {
        saveWeights(priorWeights(), words[1]);
    } else if (is("tune", 7)) {
        tune(words[1], words[2], words[3].split(','), positiveNumber(words[4]), positiveNumber(words[5]),
             positiveNumber(words[6]));
    } else if (is("match", 7)) {
        match(loadWeights(words[1]), loadWeights(words[5]), optionsNamed(words[2], words[3]), positiveNumber(words[4]),
              positiveNumber(words[6]));
    } else if (is("show", 4)) {
        Weights weights = loadWeights(words[1]);
        show(setFor(weights, optionsNamed(words[2], words[3])));
    } else {
        return false;
    }
    return true;
}

} // namespace
} // namespace zhanqi::sanguo

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        if (zhanqi::sanguo::run(QCoreApplication::arguments().mid(1))) {
            return 0;
        }
        std::cerr << zhanqi::sanguo::kUsage;
        return 2;
    } catch (const zhanqi::Refusal&) {
        std::cerr << "Cannot read or write the weights.\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
