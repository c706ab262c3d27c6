#include "app/train/siguo/contestant.h"

#include "app/train/shared/command_line.h"
#include "core/formats/match_json.h"
#include "core/siguo/player/greedy_player.h"
#include "core/siguo/player/level_player.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace zhanqi::siguo {
namespace {

/// Another build of zhanqi-cli, which is started for each move.
Contestant otherProgram(const QString& program, const QStringList& options) {
    return [program, options](const Match& match, const Referee& /*referee*/, std::uint64_t seed) {
        const MatchRecord record(match);
        QTemporaryFile file(QDir::temp().filePath("zhanqi-XXXXXX.zqm"));
        if (!file.open() || file.write(matchBytes(record)) < 0 || !file.flush()) {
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

/// `weights` only keeps the player's model alive.
Contestant ownPlayer(const std::shared_ptr<const Player>& player, const SearchLimits& limits = {},
                     const std::shared_ptr<const Model>& weights = {}) {
    return [player, limits, weights](const Match& /*match*/, const Referee& referee, std::uint64_t seed) {
        return player->choose(referee.observe(referee.turn()), {limits.time, limits.nodes, 1, seed}, {}).move;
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
                set("plies", search.plies, 1) || set("temperature", search.temperature, 0);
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
        } else {
            setSkill(skill, key, value);
        }
    }
    const auto player = [&](Request asked) {
        return std::make_shared<LevelPlayer>(weights ? *weights : model, skill, asked);
    };
    // Only one of two partners can be the one who is asked.
    return ownPlayer(std::make_shared<Partnership>(player({}), player(Request::parse(request))), limits, weights);
}

} // namespace zhanqi::siguo
