#include "app/train/shared/command_line.h"
#include "app/train/siguo/calibration_training.h"
#include "app/train/siguo/formation_check.h"
#include "app/train/siguo/formation_training.h"
#include "app/train/siguo/policy_training.h"
#include "app/train/siguo/rank_training.h"
#include "app/train/siguo/self_play.h"
#include "app/train/siguo/test_match.h"
#include "app/train/siguo/validation.h"
#include "core/siguo/siguo_game.h"

#include <QDateTime>
#include <QDir>
#include <map>

namespace zhanqi::siguo {
namespace {

using training::Arguments;
using training::WrongUsage;

std::string weightsPath(const Arguments& arguments) {
    return arguments.text("weights", "resources/weights/siguo.bin");
}

Model modelIn(const std::string& path) {
    return Model::parse(training::readFile(path));
}

Model modelIn(const Arguments& arguments) {
    return modelIn(weightsPath(arguments));
}

std::uint64_t seedIn(const Arguments& arguments) {
    return arguments.number("SEED", {}, 0);
}

std::string rulesIn(const Arguments& arguments) {
    const std::string rules = arguments.text("RULES");
    return game().info().option(kRules)->offers(rules) ? rules : throw WrongUsage("the rules are classic or online");
}

Sprt testBetween(const QString& bounds) {
    const double low = bounds.section(',', 0, 0).toDouble();
    const double high = bounds.section(',', 1).toDouble();
    if (!(0 < low && low < high && high < 100)) {
        throw WrongUsage("--sprt takes two percentages, the lower first, such as 50,53");
    }
    return {low / 100, high / 100};
}

void measure(const Arguments& arguments) {
    Random random(seedIn(arguments));
    printValidation(modelIn(arguments), readHumanGames(arguments.text("FOLDER"), seedIn(arguments)), random);
}

void tuneWith(const Arguments& arguments, std::span<const Match> humanGames) {
    constexpr int kDefaultGames = 400'000;
    Model model = modelIn(arguments);
    const QDir folder(arguments.text("pool", ".").c_str());
    if (!folder.exists()) {
        throw std::runtime_error("There is no folder " + arguments.text("pool") + '.');
    }
    std::vector<PolicyNetwork> pastSelves;
    for (const QFileInfo& file : arguments.has("pool") ? folder.entryInfoList({"*.bin"}) : QFileInfoList()) {
        pastSelves.push_back(modelIn(file.filePath().toStdString()).tunedPolicy);
    }
    const std::optional<Model> rival =
        arguments.has("rival") ? std::optional(modelIn(arguments.text("rival"))) : std::nullopt;
    const auto save = [&](bool endsGeneration) {
        training::writeFile(weightsPath(arguments), model.bytes());
        if (endsGeneration && arguments.has("pool")) {
            const QString name = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmss'.bin'");
            training::writeFile(folder.filePath(name).toStdString(), model.bytes());
        }
    };
    tuneBySelfPlay(model,
                   {arguments.number("GAMES", kDefaultGames, 0), arguments.number("from", 0, 0), seedIn(arguments),
                    arguments.number("threads", 1), humanGames, pastSelves, rival ? &*rival : nullptr, save});
    save(false);
}

void tune(const Arguments& arguments) {
    if (arguments.has("rival") && !arguments.has("weights")) {
        throw WrongUsage("--rival needs --weights with a copy, since it replaces what was learned from people");
    }
    tuneWith(arguments,
             (arguments.has("people") ? readHumanGames(arguments.text("people"), seedIn(arguments)) : HumanGames{})
                 .training);
}

void learn(const Arguments& arguments) {
    const std::map<std::string, void (*)(Model&, std::span<const Match>, Random&)> parts{
        {"formations", learnFormations},
        {"ranks", learnRanks},
        {"moves", learnHumanPolicy},
        {"calibration", learnCalibration}};
    const std::string part = arguments.text("PART", "calibration");
    if (!parts.contains(part)) {
        throw WrongUsage("there is no part " + part);
    }
    Model model = modelIn(arguments);
    Random random(seedIn(arguments), 1);
    parts.at(part)(model, readHumanGames(arguments.text("FOLDER"), seedIn(arguments)).training, random);
    training::writeFile(weightsPath(arguments), model.bytes());
}

void train(const Arguments& arguments) {
    const HumanGames games = readHumanGames(arguments.text("FOLDER"), seedIn(arguments));
    Random random(seedIn(arguments), 1);
    Model model;
    learnFormations(model, games.training, random);
    // Each of these two learns from the other's output. The first policy has only what the rules and counting tell.
    learnHumanPolicy(model, games.training, random);
    learnRanks(model, games.training, random);
    learnHumanPolicy(model, games.training, random);
    resetTuning(model, random);
    training::writeFile(weightsPath(arguments), model.bytes());
    tuneWith(arguments, games.training);
    // With no part named, it is the calibration.
    learn(arguments);
    measure(arguments);
}

void match(const Arguments& arguments) {
    const Model model = modelIn(arguments);
    playTestMatch(
        {.rules = rulesIn(arguments),
         .players = {contestantNamed(model, arguments.text("A")), contestantNamed(model, arguments.text("B"))},
         .games = arguments.number("GAMES"),
         .seed = seedIn(arguments),
         .threads = arguments.number("threads", 1),
         .test = arguments.has("sprt") ? std::optional(testBetween(arguments.text("sprt").c_str())) : std::nullopt});
}

void checkTrials(const Arguments& arguments) {
    const Model model = modelIn(arguments);
    checkFormationTrials(model, {rulesIn(arguments), contestantNamed(model, arguments.text("A")),
                                 arguments.number("COUNT", {}, 2), arguments.number("GAMES"), seedIn(arguments),
                                 arguments.number("threads", 1)});
}

} // namespace
} // namespace zhanqi::siguo

int main(int argc, char** argv) {
    using namespace zhanqi::siguo;
    return zhanqi::training::runCommandLine(
        argc, argv,
        {{"train FOLDER SEED [GAMES]",
          {"weights", "threads", "from"},
          "Learns from the .jgs games in FOLDER, tunes over GAMES of self-play, and measures.",
          train},
         {"learn PART FOLDER SEED",
          {"weights", "threads"},
          "Learns formations, ranks, moves or calibration afresh.",
          learn},
         {"tune GAMES SEED",
          {"weights", "threads", "people", "from", "pool", "rival"},
          "Goes on tuning the weights by self-play, or only to beat a rival's weights.",
          tune},
         {"measure FOLDER SEED",
          {"weights", "threads"},
          "Prints the figures for the games that SEED sets aside.",
          measure},
         {"match RULES A B GAMES SEED",
          {"weights", "threads", "sprt"},
          "Plays A against B: greedy, model, or a level such as 3, 5:bold@20ms or 5@3000 (nodes), "
          "and after commas weights=FILE, program=PATH, request=WORD, sees=partner, sees=all or SETTING=NUMBER.",
          match},
         {"formations RULES A COUNT GAMES SEED",
          {"weights", "threads"},
          "Compares the trials of COUNT formations with full games in which A plays every seat.",
          checkTrials}});
}
