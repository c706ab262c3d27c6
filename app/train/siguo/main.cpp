#include "app/train/siguo/calibration_training.h"
#include "app/train/siguo/formation_check.h"
#include "app/train/siguo/formation_training.h"
#include "app/train/siguo/policy_training.h"
#include "app/train/siguo/rank_training.h"
#include "app/train/siguo/self_play.h"
#include "app/train/siguo/test_match.h"
#include "app/train/siguo/validation.h"
#include "app/train/siguo/weights_io.h"
#include "core/siguo/siguo_game.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <charconv>
#include <iostream>
#include <map>

namespace zhanqi::siguo {
namespace {

constexpr std::string_view kUsage = R"(Usage: zhanqi-train-siguo [OPTION...] MODE ...

  train FOLDER SEED [GAMES]    learn from the .jgs games in FOLDER, tune over GAMES of self-play, and measure
  learn PART FOLDER SEED       learn one part afresh: formations, ranks, moves or calibration
  tune GAMES SEED              go on tuning the weights by self-play
  measure FOLDER SEED          print the figures for the games that SEED sets aside
  match RULES A B GAMES SEED   play A against B: greedy, model, or a level such as 3, 5:bold@20ms or 5@3000 (nodes),
                               and after commas weights=FILE, program=PATH, request=WORD or SETTING=NUMBER
  formations RULES A COUNT GAMES SEED
                               compare the trials of COUNT formations with full games in which A plays every seat

  --weights FILE     in place of resources/weights/siguo.bin
  --threads N        for self-play and matches
  --people FOLDER    tune: also learn from these .jgs games, but for those that SEED sets aside
  --from N           tune: go on from the checkpoint after N games
  --sprt LOW,HIGH    match: stop once it is clear which of these two percentages A scores
)";
constexpr int kDefaultSelfPlayGames = 400'000;

using Words = std::span<const std::string>;

int numberIn(const std::string& word, int least = 0) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || number < least) {
        throw std::runtime_error(word + " is not a whole number of at least " + std::to_string(least) + ".");
    }
    return number;
}

struct Settings {
    std::string weights;
    int threads = 1;
    std::string people;
    int firstGame = 0;
    std::optional<Sprt> test;
};

std::string rulesIn(const std::string& word) {
    if (std::ranges::count(game().info().rules(), word) == 0) {
        throw std::runtime_error("The rules are classic or online, not " + word + ".");
    }
    return word;
}

Sprt testBetween(const QString& bounds) {
    const double low = bounds.section(',', 0, 0).toDouble();
    const double high = bounds.section(',', 1).toDouble();
    if (!(0 < low && low < high && high < 100)) {
        throw std::runtime_error("--sprt takes two percentages, the lower first, such as 50,53.");
    }
    return {low / 100, high / 100};
}

void measure(const Settings& settings, const HumanGames& games, int seed) {
    Random random(seed);
    printValidation(loadModel(settings.weights), games, random);
}

void tune(const Settings& settings, std::span<const Match> humanGames, int games, int seed) {
    Model model = loadModel(settings.weights);
    const auto save = [&] { saveModel(model, settings.weights); };
    tuneBySelfPlay(model,
                   {games, settings.firstGame, static_cast<std::uint64_t>(seed), settings.threads, humanGames, save});
    save();
}

void learn(const Settings& settings, const std::string& part, const std::string& folder, int seed) {
    const std::map<std::string, void (*)(Model&, std::span<const Match>, Random&)> parts{
        {"formations", learnFormations},
        {"ranks", learnRanks},
        {"moves", learnHumanPolicy},
        {"calibration", learnCalibration}};
    if (!parts.contains(part)) {
        throw std::runtime_error("The parts are formations, ranks, moves and calibration, not " + part + ".");
    }
    Model model = loadModel(settings.weights);
    Random random(seed, 1);
    parts.at(part)(model, readHumanGames(folder, seed).training, random);
    saveModel(model, settings.weights);
}

void train(const Settings& settings, const std::string& folder, int seed, int selfPlayGames) {
    const HumanGames games = readHumanGames(folder, seed);
    Random random(seed, 1);
    Model model;
    learnFormations(model, games.training, random);
    learnRanks(model, games.training, random);
    learnHumanPolicy(model, games.training, random);
    resetTuning(model, random);
    saveModel(model, settings.weights);
    tune(settings, games.training, selfPlayGames, seed);
    learn(settings, "calibration", folder, seed);
    measure(settings, games, seed);
}

/// False if the words are no command.
bool run(const Settings& settings, Words words) {
    const auto is = [&](std::string_view mode, std::size_t count) { return words.size() == count && words[0] == mode; };
    const auto seedIn = [](const std::string& word) { return static_cast<std::uint64_t>(numberIn(word)); };
    if (is("train", 3) || is("train", 4)) {
        train(settings, words[1], numberIn(words[2]), words.size() == 4 ? numberIn(words[3]) : kDefaultSelfPlayGames);
    } else if (is("learn", 4)) {
        learn(settings, words[1], words[2], numberIn(words[3]));
    } else if (is("tune", 3)) {
        const HumanGames games =
            settings.people.empty() ? HumanGames{} : readHumanGames(settings.people, seedIn(words[2]));
        tune(settings, games.training, numberIn(words[1]), numberIn(words[2]));
    } else if (is("measure", 3)) {
        measure(settings, readHumanGames(words[1], seedIn(words[2])), numberIn(words[2]));
    } else if (is("match", 6)) {
        const Model model = loadModel(settings.weights);
        playTestMatch({.rules = rulesIn(words[1]),
                       .players = {contestantNamed(model, words[2]), contestantNamed(model, words[3])},
                       .games = numberIn(words[4], 1),
                       .seed = seedIn(words[5]),
                       .threads = settings.threads,
                       .test = settings.test});
    } else if (is("formations", 6)) {
        const Model model = loadModel(settings.weights);
        checkFormationTrials(model, {rulesIn(words[1]), contestantNamed(model, words[2]), numberIn(words[3], 2),
                                     numberIn(words[4], 1), seedIn(words[5]), settings.threads});
    } else {
        return false;
    }
    return true;
}

/// False if the arguments are no command.
bool run(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({{"weights", {}, "FILE", "resources/weights/siguo.bin"},
                       {"threads", {}, "N", "1"},
                       {"people", {}, "FOLDER"},
                       {"from", {}, "N", "0"},
                       {"sprt", {}, "LOW,HIGH"}});
    // So that a negative number after the mode is a bad number, not an unknown option.
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (!parser.parse(arguments)) {
        return false;
    }
    std::vector<std::string> words;
    for (const QString& word : parser.positionalArguments()) {
        words.push_back(word.toStdString());
    }
    const auto value = [&](const char* option) { return parser.value(option).toStdString(); };
    return run({.weights = value("weights"),
                .threads = numberIn(value("threads"), 1),
                .people = value("people"),
                .firstGame = numberIn(value("from")),
                .test = parser.isSet("sprt") ? std::optional(testBetween(parser.value("sprt"))) : std::nullopt},
               words);
}

} // namespace
} // namespace zhanqi::siguo

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        if (zhanqi::siguo::run(QCoreApplication::arguments())) {
            return 0;
        }
        std::cerr << zhanqi::siguo::kUsage;
        return 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
