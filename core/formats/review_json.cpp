#include "core/formats/review_json.h"

#include "core/match/review.h"

namespace zhanqi {
namespace {

/// No game has a longer proven line.
constexpr int kLongestWin = 1000;

bool isScore(const QJsonValue& value) {
    return value.toDouble(-1) >= 0 && value.toDouble() <= 1;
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
    if (move.turnedTo) {
        entry["turnedTo"] = roundedScore(*move.turnedTo);
    }
    return entry;
}

} // namespace zhanqi
