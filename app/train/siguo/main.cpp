#include "app/train/siguo/formation_training.h"
#include "app/train/siguo/policy_training.h"
#include "app/train/siguo/rank_training.h"
#include "app/train/siguo/self_play.h"
#include "app/train/siguo/test_match.h"
#include "app/train/siguo/validation.h"
#include "core/formats/files.h"
#include "core/siguo/siguo_game.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <charconv>
#include <iostream>

namespace zhanqi::siguo {
namespace {

constexpr std::string_view kUsage = R"(Usage: zhanqi-train-siguo [--weights FILE] MODE ...

  train FOLDER SEED [GAMES]    learn from the .jgs games in FOLDER, tune over GAMES of self-play, and measure
  tune GAMES SEED              go on tuning the weights by self-play
  measure FOLDER SEED          print the figures for the games that SEED sets aside
  match RULES A B GAMES SEED   play A against B: greedy, model, or a level such as 3, 5@20ms or 5@3000 (nodes)

FILE is resources/weights/siguo.bin unless it is given.
)";
constexpr int kDefaultSelfPlayGames = 45'000;

using Words = std::span<const std::string>;

int numberIn(const std::string& word, int least = 0) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || number < least) {
        throw std::runtime_error(word + " is not a whole number of at least " + std::to_string(least) + ".");
    }
    return number;
}

Model load(const std::string& path) {
    const QByteArray bytes = readBytes(QString::fromStdString(path));
    try {
        return Model::parse(std::vector<unsigned char>(bytes.begin(), bytes.end()));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(path + ": " + error.what() + '.');
    }
}

void save(const Model& model, const std::string& path) {
    const std::vector<unsigned char> bytes = model.bytes();
    writeBytes(QString::fromStdString(path),
               QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
}

void measure(const std::string& weights, const HumanGames& games, int seed) {
    Random random(seed);
    printValidation(load(weights), games, random);
}

void tune(const std::string& weights, int games, int seed) {
    Model model = load(weights);
    Random random(seed, 2);
    tuneBySelfPlay(model, games, random);
    save(model, weights);
}

void train(const std::string& weights, const std::string& folder, int seed, int selfPlayGames) {
    const HumanGames games = readHumanGames(folder, seed);
    Random random(seed, 1);
    Model model;
    learnFormations(model, games.training, random);
    learnRanks(model, games.training, random);
    learnHumanPolicy(model, games.training, random);
    resetTuning(model, random);
    save(model, weights);
    tune(weights, selfPlayGames, seed);
    measure(weights, games, seed);
}

void match(const std::string& weights, Words words) {
    if (std::ranges::count(game().info().rules(), words[0]) == 0) {
        throw std::runtime_error("The rules are classic or online, not " + words[0] + ".");
    }
    const Model model = load(weights);
    playTestMatch({.game = &game(),
                   .options = {{kRules, words[0]}},
                   .players = {playerNamed(model, words[1]), playerNamed(model, words[2])},
                   .limits = {.seed = static_cast<std::uint64_t>(numberIn(words[4]))},
                   .games = numberIn(words[3], 1)});
}

/// False if the words are no command.
bool run(const std::string& weights, Words words) {
    const auto is = [&](std::string_view mode, std::size_t count) { return words.size() == count && words[0] == mode; };
    if (is("train", 3) || is("train", 4)) {
        train(weights, words[1], numberIn(words[2]), words.size() == 4 ? numberIn(words[3]) : kDefaultSelfPlayGames);
    } else if (is("tune", 3)) {
        tune(weights, numberIn(words[1]), numberIn(words[2]));
    } else if (is("measure", 3)) {
        measure(weights, readHumanGames(words[1], numberIn(words[2])), numberIn(words[2]));
    } else if (is("match", 6)) {
        match(weights, words.subspan(1));
    } else {
        return false;
    }
    return true;
}

} // namespace
} // namespace zhanqi::siguo

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QCommandLineOption weightsOption("weights", {}, "FILE", "resources/weights/siguo.bin");
    QCommandLineParser parser;
    parser.addOption(weightsOption);
    // So that a negative number after the mode is a bad number, not an unknown option.
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    const bool parsed = parser.parse(QCoreApplication::arguments());
    const std::string weights = parser.value(weightsOption).toStdString();
    std::vector<std::string> words;
    for (const QString& word : parser.positionalArguments()) {
        words.push_back(word.toStdString());
    }
    try {
        if (parsed && zhanqi::siguo::run(weights, words)) {
            return 0;
        }
        std::cerr << zhanqi::siguo::kUsage;
        return 2;
    } catch (const zhanqi::Refusal&) {
        std::cerr << "Cannot read or write " << weights << ".\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
