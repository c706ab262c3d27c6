#include "views/teaching/course.h"

#include "core/formats/files.h"
#include "views/text/language.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {

Course::Course(const Game& game) : game_(game) {
    const QJsonDocument file =
        QJsonDocument::fromJson(readBytes(QString(":/lessons/%1.json").arg(QString::fromStdString(game.info().id))));
    duel_ = file["duel"].toObject();
    for (const auto& value : file["exercises"].toArray()) {
        const QJsonValue entry = value;
        const auto words = [entry](const char* key) -> Text {
            return [entry, key] { return entry[languageCode(currentLanguage())][key].toString(); };
        };
        Exercise exercise{.id = entry["id"].toString(),
                          .rules = entry["rules"].toString().toStdString(),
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
    const FormationRules* armies = game_.formationRules();
    for (const QString& name : bySeat.keys()) {
        const Seat seat = game_.parseSeat(name.toStdString());
        for (const QString& text : bySeat[name].toString().split(' ')) {
            const Kind kind = armies == nullptr ? kStone : text.front().toLatin1();
            const Point point = game_.parsePoint(text.section(':', -1).toStdString());
            const auto placed = std::ranges::count_if(
                pieces, [&](const SeenPiece& piece) { return piece.seat == seat && piece.kind == kind; });
            if (armies == nullptr || placed < std::ranges::count(armies->army(), kind)) {
                pieces.push_back({seat, kind, point, point});
            }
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
    const std::unique_ptr<Position> position = game_.sketch(rules, pieces);
    for (const Move& move : movesIn(duel_["waitingMoves"].toString())) {
        position->play(move);
    }
    if (position->objection(attack)) {
        return std::nullopt;
    }
    return *Ply{.events = position->play(attack)}.find<Battle>();
}

} // namespace zhanqi
