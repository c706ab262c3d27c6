#include "core/formats/ladder_json.h"

#include "core/formats/bytes.h"
#include "core/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zhanqi {
namespace {

BlendedLevel levelFrom(const QJsonValue& number) {
    return BlendedLevel::ofHundredths(qRound(100 * number.toDouble()));
}

Character characterFrom(const Game& game, const QJsonValue& entry) {
    Character character{.id = entry["id"].toString().toStdString(),
                        .level = levelFrom(entry["level"]),
                        .style = entry["style"].toString().toStdString(),
                        .obeys = entry["obeys"].toInt(100),
                        .against = levelFrom(entry["against"].toDouble(entry["level"].toDouble())),
                        .games = entry["games"].toInt(),
                        .points = entry["points"].toDouble(),
                        .own = {entry["ownTurns"].toInt(), entry["ownChosen"].toInt()},
                        .others = {entry["othersTurns"].toInt(), entry["othersChosen"].toInt()}};
    for (const auto& formation : entry["formations"].toArray()) {
        character.formations.push_back(game.setUp().recognise(formation.toString().toStdString()).value());
    }
    if (entry["habit"].isString()) {
        const auto habit = std::ranges::find(game.info().habits, entry["habit"].toString().toStdString(), &Habit::name);
        character.habit = habit != game.info().habits.end() ? &*habit : throw Refusal(Code::BadValue, {"habit"});
    }
    return character;
}

} // namespace

Ladder parseLadder(const Game& game, const QByteArray& bytes) {
    const QJsonDocument file = QJsonDocument::fromJson(bytes);
    Ladder ladder{.nodes = file["nodes"].toInteger()};
    for (const auto& value : file["rungs"].toArray()) {
        const QJsonValue rung = value;
        ladder.rungs.push_back({levelFrom(rung["level"]), rung["games"].toInt(), rung["points"].toDouble()});
    }
    if (std::ranges::count(ladder.rungs, Ladder::kAnchor, &Ladder::Rung::level) == 0 || ladder.rungs.size() < 2) {
        throw Refusal(Code::MissingKey, {"rungs"});
    }
    for (const auto& entry : file["characters"].toArray()) {
        ladder.characters.push_back(characterFrom(game, entry));
    }
    const Seating& seating = game.info().seatings.front();
    ladder.fit(static_cast<int>(seating.seats.size()) / seating.sides);
    return ladder;
}

QByteArray withResults(const QByteArray& file, const Ladder& ladder) {
    QJsonObject whole = QJsonDocument::fromJson(file).object();
    QJsonArray rungs;
    for (const Ladder::Rung& rung : ladder.rungs) {
        rungs +=
            QJsonObject{{"level", rung.level.hundredths() / 100.0}, {"games", rung.games}, {"points", rung.points}};
    }
    QJsonArray characters;
    for (const Character& character : ladder.characters) {
        QJsonObject entry = whole["characters"].toArray()[characters.size()].toObject();
        for (const auto& [key, figure] : std::map<QString, double>{{"games", character.games},
                                                                   {"points", character.points},
                                                                   {"ownTurns", character.own.turns},
                                                                   {"ownChosen", character.own.chosen},
                                                                   {"othersTurns", character.others.turns},
                                                                   {"othersChosen", character.others.chosen}}) {
            entry[key] = figure > 0 ? QJsonValue(figure) : QJsonValue::Undefined;
        }
        characters += entry;
    }
    whole["rungs"] = rungs;
    whole["characters"] = characters;
    return QJsonDocument(whole).toJson();
}

const Ladder* ladderOf(const Game& game) {
    static const auto kLadders = [] {
        std::map<const Game*, Ladder> ladders;
        for (const Game* any : allGames()) {
            const QString path = QString(":/ladders/%1.json").arg(QString::fromStdString(any->info().id));
            if (QFile::exists(path)) {
                ladders[any] = parseLadder(*any, readBytes(path));
            }
        }
        return ladders;
    }();
    return kLadders.contains(&game) ? &kLadders.at(&game) : nullptr;
}

std::span<const Character> charactersOf(const Game& game) {
    return ladderOf(game) != nullptr ? std::span(ladderOf(game)->characters) : std::span<const Character>();
}

const Character* findCharacter(const Game& game, const QString& id) {
    const std::span<const Character> all = charactersOf(game);
    const auto found = std::ranges::find(all, id.toStdString(), &Character::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace zhanqi
