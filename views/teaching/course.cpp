#include "views/teaching/course.h"

#include "core/formats/bytes.h"
#include "core/game/sketch.h"
#include "views/text/language.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {

Course::Course(const Game& game, const std::string& rules) : game_(game) {
    const auto read = [path = QString(":/lessons/%1.json").arg(QString::fromStdString(game.info().id))] {
        return QJsonDocument::fromJson(wordedResource(path));
    };
    const QJsonDocument file = read();
    duel_ = file["duel"].toObject();
    if (const QJsonValue practice = file["practice"]; practice.isObject()) {
        practice_ = {.invitation = [read] { return read()["practice"][wordsKey()].toString(); }};
        for (const QString& name : practice["options"].toObject().keys()) {
            practice_->options.set(name.toStdString(), practice["options"][name].toString().toStdString());
        }
    }
    for (const auto& value : file["exercises"].toArray()) {
        const QJsonValue entry = value;
        const bool adapts = entry["anyRules"].toBool() && !rules.empty();
        const QString inForce = adapts ? QString::fromStdString(rules) : entry["rules"].toString();
        // Words that depend on the rules are an object, with a text for each.
        const auto words = [read, inForce, number = std::ssize(exercises_)](const char* key) -> Text {
            return [read, inForce, number, key] {
                const QJsonValue text = read()["exercises"][number][wordsKey()][key];
                return (text.isObject() ? text[inForce] : text).toString();
            };
        };
        Exercise exercise{.id = entry["id"].toString(),
                          .rules = inForce.toStdString(),
                          .marksGoal = entry["marksGoal"].toBool(),
                          .title = words("title"),
                          .task = words("task"),
                          .moral = words("moral")};
        addPieces(entry["pieces"].toObject(), exercise.pieces);
        exercise.piecesInFocus = exercise.pieces.size();
        addPieces(file["background"].toObject(), exercise.pieces);
        for (const auto& moves : entry["line"].toArray()) {
            exercise.line.push_back(movesIn(moves.toString()));
        }
        exercises_.push_back(std::move(exercise));
    }
}

void Course::addPieces(const QJsonObject& bySeat, std::vector<SeenPiece>& pieces) const {
    for (const QString& name : bySeat.keys()) {
        const Seat seat = game_.parseSeat(name.toStdString());
        for (const QString& text : bySeat[name].toString().split(' ')) {
            const Kind kind = text.contains(':') ? text.front().toLatin1() : game_.info().kinds.front();
            const Point point = game_.parsePoint(text.section(':', -1).toStdString());
            pieces.push_back({seat, kind, point, point});
        }
    }
}

std::vector<Move> Course::movesIn(const QString& text) const {
    std::vector<Move> moves;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        moves.push_back(game_.parseMove(word.toStdString()));
    }
    return moves;
}

std::optional<Battle> Course::duel(const std::string& rules, Kind attacker, Kind defender) const {
    const Move attack = movesIn(duel_["attack"].toString()).front();
    const Seat enemy = game_.parseSeat(duel_["enemy"].toString().toStdString());
    std::vector<SeenPiece> pieces{{0, attacker, attack.from, attack.from}, {enemy, defender, attack.to, attack.to}};
    addPieces(duel_["pieces"].toObject(), pieces);
    std::vector<Move> moves = movesIn(duel_["waitingMoves"].toString());
    moves.push_back(attack);
    const std::optional<Ply> ply = tryInSketch(game_, rules, pieces, moves);
    return ply ? std::optional(*ply->find<Battle>()) : std::nullopt;
}

} // namespace zhanqi
