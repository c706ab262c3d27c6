#include "app/train/siguo/contestant.h"

#include "app/train/shared/command_line.h"
#include "core/formats/match_json.h"
#include "core/siguo/player/greedy_player.h"
#include "core/siguo/player/level_player.h"
#include "core/siguo/siguo_game.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace zhanqi::siguo {
namespace {

/// Another build of zhanqi-cli, which is started for each move.
Contestant otherProgram(const QString& program, const QStringList& options) {
    return [program, options](const Match& match, const Referee& /*referee*/, std::uint64_t seed) {
        // A start and its moves are written alike in every version, so any build can read the first.
        QJsonObject record = QJsonDocument::fromJson(matchBytes(MatchRecord(match))).object();
        record["version"] = 1;
        QTemporaryFile file(QDir::temp().filePath("zhanqi-XXXXXX.zqm"));
        if (!file.open() || file.write(QJsonDocument(record).toJson()) < 0 || !file.flush()) {
            throw std::runtime_error("Cannot write a temporary file.");
        }
        QProcess process;
        process.start(program, QStringList{"think", file.fileName(), "--seed", QString::number(seed >> 1U)} + options);
        if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
            throw std::runtime_error(program.toStdString() + " gave no move. " +
                                     process.readAllStandardError().toStdString());
        }
        return match.game->parseMove(process.readAllStandardOutput().trimmed().toStdString());
    };
}

/// What the seat would be told if it saw more ranks than the game's visibility shows.
Observation observeAs(Visibility sight, const Match& match, const Referee& referee) {
    if (sight == Visibility::Hidden) {
        return referee.observe(referee.turn());
    }
    Start start = match.start;
    start.options.set(kVisibility, game().info().option(kVisibility)->choices[static_cast<int>(sight)]);
    Observation observation = Referee(game(), start, match.tree.mainLine()).observe(referee.turn());
    // One who sees everything is still hidden from the enemies.
    observation.options = sight == Visibility::Open ? match.start.options : observation.options;
    return observation;
}

/// `weights` only keeps the player's model alive.
Contestant ownPlayer(const std::shared_ptr<const Player>& player, const SearchLimits& limits = {},
                     const std::shared_ptr<const Model>& weights = {}, Visibility sight = Visibility::Hidden) {
    return [player, limits, weights, sight](const Match& match, const Referee& referee, std::uint64_t seed) {
        return player->choose(observeAs(sight, match, referee), {limits.time, limits.nodes, 1, seed}, {}).move;
    };
}

void setSkill(Skill& skill, const QString& name, const QString& text) {
    bool isNumber = false;
    const float value = text.toFloat(&isNumber);
    const auto set = [&]<class Setting>(const char* wanted, Setting& setting, float least) {
        const bool fits = name == wanted && isNumber && value >= least && value < 1e6F;
        setting = fits ? static_cast<Setting>(value) : setting;
        return fits;
    };
    bool isSet = false;
    if (skill.search) {
        SearchSettings& search = *skill.search;
        isSet = set("candidates", search.candidates, 1) || set("priorSamples", search.priorSamples, 0) ||
                set("tunedWeight", search.tunedWeight, 0) || set("humanWeight", search.humanWeight, 0) ||
                set("openingHumanWeight", search.openingHumanWeight, 0) || set("boldness", search.boldness, 0) ||
                set("openingCaution", search.openingCaution, 0) || set("flagBonus", search.flagBonus, 0) ||
                set("returnCost", search.returnCost, 0) || set("rareLoss", search.rareLoss, 0) ||
                set("tradeBonus", search.tradeBonus, 0) || set("plies", search.plies, 1) ||
                set("temperature", search.temperature, 0);
    } else {
        isSet = set("tunedShare", skill.tunedShare, 0) || set("temperature", skill.temperature, 0) ||
                set("attackPenalty", skill.attackPenalty, -100);
    }
    if (!isSet) {
        throw std::runtime_error("That level cannot have " + name.toStdString() + " set to " + text.toStdString() +
                                 '.');
    }
}

} // namespace

Contestant contestantNamed(const Model& model, const std::string& name) {
    if (name == "greedy") {
        return ownPlayer(std::make_shared<GreedyPlayer>());
    }
    if (name == "model") {
        return ownPlayer(std::make_shared<LevelPlayer>(model, Skill{}));
    }
    const QStringList words = QString::fromStdString(name).split(',');
    const auto parts =
        QRegularExpression(R"(^([1-5])(?::(steady|bold))?(?:@([1-9]\d{0,8})(ms)?)?$)").match(words.front());
    if (!parts.hasMatch()) {
        throw std::runtime_error("A player is greedy, model, or a level such as 5, 5:bold@20ms or 5@3000; not " + name);
    }
    SearchLimits limits;
    QStringList options{"--level", parts.captured(1)};
    if (parts.hasCaptured(2)) {
        options << "--style" << parts.captured(2);
    }
    if (parts.hasCaptured(4)) {
        limits.time = std::chrono::milliseconds(parts.captured(3).toInt());
        options << "--time" << parts.captured(3);
    } else if (parts.hasCaptured(3)) {
        limits.nodes = parts.captured(3).toInt();
        options << "--nodes" << parts.captured(3);
    }

    Skill skill = skillOf(parts.captured(1).toInt(), styleNamed(parts.captured(2).toStdString()));
    std::shared_ptr<const Model> weights;
    std::string request;
    Visibility sight = Visibility::Hidden;
    for (const QString& word : words.mid(1)) {
        const QString key = word.section('=', 0, 0);
        const QString value = word.section('=', 1);
        if (key == "program" && words.size() == 2) {
            return otherProgram(value, options);
        }
        if (key == "weights") {
            weights = std::make_shared<Model>(Model::parse(training::readFile(value.toStdString())));
        } else if (key == "request" && Request::parse(value.toStdString()).text() == value.toStdString()) {
            request = value.toStdString();
        } else if (key == "sees" && (value == "partner" || value == "all")) {
            sight = value == "all" ? Visibility::Open : Visibility::Partners;
        } else {
            setSkill(skill, key, value);
        }
    }
    const auto player = [&](Request asked) {
        return std::make_shared<LevelPlayer>(weights ? *weights : model, skill, asked);
    };
    // Only one of two partners can be the one who is asked.
    return ownPlayer(std::make_shared<Partnership>(player({}), player(Request::parse(request))), limits, weights,
                     sight);
}

} // namespace zhanqi::siguo
