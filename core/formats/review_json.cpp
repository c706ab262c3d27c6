#include "core/formats/review_json.h"

namespace zhanqi {
namespace {

/// No game has a longer proven line.
constexpr int kLongestWin = 1000;
/// The score that a blunder gives up, in an entry that has no cost.
constexpr double kBlunderWithoutCost = 0.25;

bool isScore(const QJsonValue& value) {
    return value.toDouble(-1) >= 0 && value.toDouble() <= 1;
}

/// It may be anything, so it is read only as far as it names moves.
std::vector<Move> lineFrom(const QJsonValue& text, const Game& game) {
    std::vector<Move> line;
    try {
        for (const QString& word : text.toString().split(' ', Qt::SkipEmptyParts).mid(0, kLongestWin)) {
            line.push_back(game.parseMove(word.toStdString()));
        }
    } catch (const Refusal&) {
        return line;
    }
    return line;
}

QString lineText(const std::vector<Move>& line, const Game& game) {
    QStringList words;
    for (const Move& move : line) {
        words += QString::fromStdString(game.moveText(move));
    }
    return words.join(' ');
}

} // namespace

QJsonArray takeReview(JsonFields& fields) {
    return fields.peek("review")[0]["node"].isDouble() ? fields.take("review").toArray() : QJsonArray();
}

std::optional<ReviewedMove> reviewedMoveFrom(const QJsonObject& entry, const Game& game) {
    if (!isScore(entry["score"]) || !isScore(entry["bestScore"]) ||
        (entry.contains("turnedTo") && !isScore(entry["turnedTo"]))) {
        return std::nullopt;
    }
    const auto winIn = [&](const char* key) { return std::clamp(entry[key].toInt(), -kLongestWin, kLongestWin); };
    ReviewedMove move{.best = {.score = entry["bestScore"].toDouble(), .winIn = winIn("bestWinIn")},
                      .played = {.score = entry["score"].toDouble(), .winIn = winIn("winIn")}};
    move.best.line = lineFrom(entry["bestLine"], game);
    move.played.line = lineFrom(entry["line"], game);
    move.cost = entry["cost"].toDouble(roundedScore((move.best.score - move.played.score) / kBlunderWithoutCost));
    move.stake = entry["stake"].toDouble() > 0 ? entry["stake"].toDouble() : move.stake;
    move.theme = entry["theme"].toString().toStdString();
    move.nodes = std::max<qint64>(0, entry["nodes"].toInteger());
    move.isConfirmed = entry["confirmed"].toBool();
    if (entry.contains("turnedTo")) {
        move.turnedTo = entry["turnedTo"].toDouble();
    }
    try {
        move.best.move = game.parseMove(entry["best"].toString().toStdString());
    } catch (const Refusal&) {
        return std::nullopt;
    }
    return move;
}

QJsonObject reviewedMoveJson(int node, const ReviewedMove& move, const Game& game) {
    QJsonObject entry{{"node", node},
                      {"score", roundedScore(move.played.score)},
                      {"best", QString::fromStdString(game.moveText(move.best.move))},
                      {"bestScore", roundedScore(move.best.score)}};
    if (move.played.winIn != 0) {
        entry["winIn"] = move.played.winIn;
    }
    if (move.best.winIn != 0) {
        entry["bestWinIn"] = move.best.winIn;
    }
    if (move.nodes > 0) {
        entry["cost"] = move.cost;
        entry["nodes"] = qint64{move.nodes};
    }
    if (move.stake != ReviewedMove::kBlunder) {
        entry["stake"] = move.stake;
    }
    if (!move.theme.empty()) {
        entry["theme"] = QString::fromStdString(move.theme);
    }
    if (move.isConfirmed) {
        entry["confirmed"] = true;
        entry["line"] = lineText(move.played.line, game);
        entry["bestLine"] = lineText(move.best.line, game);
    }
    if (move.turnedTo) {
        entry["turnedTo"] = roundedScore(*move.turnedTo);
    }
    return entry;
}

} // namespace zhanqi
