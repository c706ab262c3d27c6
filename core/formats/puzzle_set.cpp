#include "core/formats/puzzle_set.h"

#include "core/formats/match_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

QJsonArray movesJson(const Game& game, const std::vector<Move>& moves) {
    QJsonArray list;
    for (const Move& move : moves) {
        list += QString::fromStdString(game.moveText(move));
    }
    return list;
}

Puzzle puzzleHead(const QJsonValue& task) {
    return {.id = task["id"].toString().toStdString(),
            .theme = task["theme"].toString().toStdString(),
            .length = task["length"].toInt(),
            .rating = task["rating"].toInt()};
}

} // namespace

PuzzleSet::PuzzleSet(const QByteArray& bytes) : lines_(bytes.split('\n')) {
    lines_.removeIf([](const QByteArray& line) { return line.trimmed().isEmpty(); });
}

Puzzle PuzzleSet::headAt(int index) const {
    const QJsonDocument line = QJsonDocument::fromJson(lines_[index]);
    Puzzle head = puzzleHead(line["puzzle"]);
    head.match.start.options.set(kRules, line[kRules].toString().toStdString());
    return head;
}

Puzzle PuzzleSet::at(int index) const {
    return puzzleFromJson(QJsonDocument::fromJson(lines_[index]).object());
}

Puzzle puzzleFromJson(const QJsonObject& json) {
    MatchRecord record = matchFromJson(JsonFields(json));
    if (record.damage) {
        throw Refusal(*record.damage);
    }
    const Game& game = record.game();
    JsonFields fields(JsonFields(json).takeRequired("puzzle", QJsonValue::Object).toObject());
    const QJsonValue task = fields.rest();
    Puzzle puzzle = puzzleHead(task);
    puzzle.match = std::move(record.match);
    puzzle.caption = fields.take("caption").toString().toStdString();
    for (const auto& [key, moves] : {std::pair("solution", &puzzle.solution), {"alternatives", &puzzle.alternatives}}) {
        for (const QString& move : fields.takeTexts(key)) {
            moves->push_back(game.parseMove(move.toStdString()));
        }
    }
    if (task["points"].isArray()) {
        puzzle.question = {.kind = task["kind"].toString().toStdString()[0],
                           .point = game.parsePoint(task["point"].toString().toStdString())};
        for (const auto& point : task["points"].toArray()) {
            puzzle.question->points.push_back(game.parsePoint(point.toString().toStdString()));
        }
    }
    return puzzle;
}

QJsonObject puzzleJson(const Puzzle& puzzle) {
    const Game& game = *puzzle.match.game;
    QJsonObject task;
    if (puzzle.rating > 0) {
        task = {{"id", QString::fromStdString(puzzle.id)},
                {"theme", QString::fromStdString(puzzle.theme)},
                {"length", puzzle.length},
                {"rating", puzzle.rating}};
    }
    if (!puzzle.caption.empty()) {
        task["caption"] = QString::fromStdString(puzzle.caption);
    }
    if (!puzzle.alternatives.empty()) {
        task["alternatives"] = movesJson(game, puzzle.alternatives);
    }
    if (puzzle.question) {
        QJsonArray list;
        for (const Point point : puzzle.question->points) {
            list += QString::fromStdString(game.pointName(point));
        }
        task["points"] = list;
        task["kind"] = QString(QChar(puzzle.question->kind));
        task["point"] = QString::fromStdString(game.pointName(puzzle.question->point));
    } else {
        task["solution"] = movesJson(game, puzzle.solution);
    }
    MatchRecord record(puzzle.match);
    record.extras["puzzle"] = task;
    return QJsonDocument::fromJson(matchBytes(record)).object();
}

QByteArray puzzleLine(const Puzzle& puzzle) {
    return QJsonDocument(puzzleJson(puzzle)).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace zhanqi
