#include "views/teaching/course.h"

#include "core/formats/ladder_json.h"
#include "core/formats/start_json.h"
#include "core/game/sketch.h"
#include "views/text/language.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

QJsonValue lessonFile(const Game& game) {
    static std::map<std::pair<const Game*, Language>, QJsonValue> files;
    QJsonValue& file = files[{&game, currentLanguage()}];
    if (file.isNull()) {
        const QString path = QString(":/lessons/%1.json").arg(QString::fromStdString(game.info().id));
        file = QJsonDocument::fromJson(wordedResource(path)).object();
    }
    return file;
}

/// "a b|c" stands for "a b" and "a c".
QStringList spelledOut(const QString& line) {
    QStringList lines{QString()};
    for (const QString& word : line.split(' ')) {
        QStringList longer;
        for (const QString& beginning : lines) {
            for (const QString& move : word.split('|')) {
                longer += beginning + ' ' + move;
            }
        }
        lines = longer;
    }
    return lines;
}

} // namespace

Course::Course(const Game& game, const std::string& rules) : game_(game), file_(lessonFile(game)) {
    const QJsonArray parts = file_["parts"].toArray();
    for (qsizetype part = 0; part < parts.size(); ++part) {
        const QJsonArray entries = parts[part]["steps"].toArray();
        for (qsizetype number = 0; number < entries.size(); ++number) {
            Exercise& step = steps_.emplace_back(exerciseOf(entries[number], rules));
            // Words that depend on the rules are an object, with a text for each.
            const auto words = [&](const char* key) -> Text {
                return [&game, part, number, key, inForce = QString::fromStdString(step.rules)] {
                    const QJsonValue text = lessonFile(game)["parts"][part]["steps"][number][wordsKey()][key];
                    return (text.isObject() ? text[inForce] : text).toString();
                };
            };
            step.part = [&game, part] { return lessonFile(game)["parts"][part][wordsKey()].toString(); };
            step.title = words("title");
            step.task = words("task");
            step.hint = words("hint");
            step.moral = words("moral");
        }
    }
    for (const auto& entry : file_["diagrams"].toArray()) {
        diagrams_.push_back(exerciseOf(entry, rules));
    }
}

Exercise Course::exerciseOf(const QJsonValue& entry, const std::string& rules) const {
    const QStringList offered = entry["rules"].toString().split(' ');
    Exercise exercise{.id = entry["id"].toString(),
                      .rules = offered.contains(QString::fromStdString(rules)) ? rules : offered.first().toStdString(),
                      .topic = entry["topic"].toString(),
                      .focus = pointsIn(entry["focus"]),
                      .before = movesIn(entry["before"]),
                      .actedOut = movesIn(entry["actedOut"]),
                      .ringed = pointsIn(entry["ringed"]),
                      .kinds = entry["kinds"].toString().toStdString(),
                      .picks = pointsIn(entry["picks"]),
                      .opponent = findCharacter(game_, entry["opponent"].toString()),
                      .isReading = entry["isReading"].toBool(),
                      .isAdvice = entry["isAdvice"].toBool(),
                      .showsWays = entry["showsWays"].toBool()};
    if (const QJsonValue start = entry["start"]; !start.isUndefined()) {
        // It has the keys of a match file, or names one of the file's starts.
        QJsonObject keys = (start.isString() ? file_["starts"][start.toString()] : start).toObject();
        keys[kRules] = QString::fromStdString(exercise.rules);
        JsonFields fields(keys);
        exercise.start = takeStart(game_, fields, std::numeric_limits<int>::max());
    } else {
        addPieces(entry["pieces"], exercise.pieces);
        std::ranges::transform(exercise.pieces, std::back_inserter(exercise.focus), &SeenPiece::point);
        addPieces(file_["background"], exercise.pieces);
    }
    for (const auto& written : entry["lines"].toArray()) {
        for (const QString& line : spelledOut(written.toString())) {
            exercise.lines.push_back(movesIn(line));
        }
    }
    for (const QString& point : entry["labels"].toObject().keys()) {
        exercise.labels[game_.parsePoint(point.toStdString())] = entry["labels"][point].toString().toStdString();
    }
    return exercise;
}

const Exercise* Course::find(const QString& id) const {
    for (const std::vector<Exercise>* list : {&steps_, &diagrams_}) {
        if (const auto found = std::ranges::find(*list, id, &Exercise::id); found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

void Course::addPieces(const QJsonValue& bySeat, std::vector<SeenPiece>& pieces) const {
    for (const QString& name : bySeat.toObject().keys()) {
        const Seat seat = game_.parseSeat(name.toStdString());
        for (const QString& text : bySeat[name].toString().split(' ')) {
            const Kind kind = text.contains(':') ? text.front().toLatin1() : game_.info().kinds.front();
            const Point point = game_.parsePoint(text.section(':', -1).toStdString());
            pieces.push_back({seat, kind, point, point});
        }
    }
}

std::vector<Point> Course::pointsIn(const QJsonValue& text) const {
    std::vector<Point> points;
    std::ranges::transform(movesIn(text), std::back_inserter(points), &Move::to);
    return points;
}

std::vector<Move> Course::movesIn(const QJsonValue& text) const {
    std::vector<Move> moves;
    for (const QString& word : text.toString().split(' ', Qt::SkipEmptyParts)) {
        moves.push_back(game_.parseMove(word.toStdString()));
    }
    return moves;
}

std::optional<Battle> Course::duel(const std::string& rules, Kind attacker, Kind defender) const {
    const QJsonValue duel = file_["duel"];
    const Move attack = movesIn(duel["attack"]).front();
    const Seat enemy = game_.parseSeat(duel["enemy"].toString().toStdString());
    std::vector<SeenPiece> pieces{{0, attacker, attack.from, attack.from}, {enemy, defender, attack.to, attack.to}};
    addPieces(duel["pieces"], pieces);
    std::vector<Move> moves = movesIn(duel["waitingMoves"]);
    moves.push_back(attack);
    const std::optional<Ply> ply = tryInSketch(game_, rules, pieces, moves);
    return ply ? std::optional(*ply->find<Battle>()) : std::nullopt;
}

} // namespace zhanqi
