#include "core/formats/puzzle_set.h"

#include "core/formats/match_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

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
    return puzzleHead(QJsonDocument::fromJson(lines_[index])["puzzle"]);
}

Puzzle PuzzleSet::at(int index) const {
    const QJsonDocument line = QJsonDocument::fromJson(lines_[index]);
    MatchRecord record = matchFromJson(JsonFields(line.object()));
    if (record.damage) {
        throw Refusal(*record.damage);
    }
    const Game& game = record.game();
    const QJsonValue task = line["puzzle"];
    Puzzle puzzle = puzzleHead(task);
    puzzle.match = std::move(record.match);
    for (const auto& move : task["solution"].toArray()) {
        puzzle.solution.push_back(game.parseMove(move.toString().toStdString()));
    }
    if (task["points"].isArray()) {
        puzzle.question = {.kind = task["kind"].toString().toLatin1().front(),
                           .point = game.parsePoint(task["point"].toString().toStdString())};
        for (const auto& point : task["points"].toArray()) {
            puzzle.question->points.push_back(game.parsePoint(point.toString().toStdString()));
        }
    }
    return puzzle;
}

QByteArray puzzleLine(const Puzzle& puzzle) {
    const Game& game = *puzzle.match.game;
    QJsonObject task{{"id", QString::fromStdString(puzzle.id)},
                     {"theme", QString::fromStdString(puzzle.theme)},
                     {"length", puzzle.length},
                     {"rating", puzzle.rating}};
    QJsonArray list;
    if (puzzle.question) {
        for (const Point point : puzzle.question->points) {
            list += QString::fromStdString(game.pointName(point));
        }
        task["points"] = list;
        task["kind"] = QString(QChar(puzzle.question->kind));
        task["point"] = QString::fromStdString(game.pointName(puzzle.question->point));
    } else {
        for (const Move& move : puzzle.solution) {
            list += QString::fromStdString(game.moveText(move));
        }
        task["solution"] = list;
    }
    MatchRecord record(puzzle.match);
    record.extras["puzzle"] = task;
    return QJsonDocument::fromJson(matchBytes(record)).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace zhanqi
