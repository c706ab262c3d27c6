#include "core/formats/ladder_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zhanqi {

Ladder parseLadder(const Game& game, const QByteArray& bytes) {
    const QJsonDocument file = QJsonDocument::fromJson(bytes);
    Ladder ladder{.nodes = file["nodes"].toInteger()};
    for (const auto& value : file["rungs"].toArray()) {
        const QJsonValue rung = value;
        ladder.rungs.push_back({BlendedLevel::ofHundredths(qRound(100 * rung["level"].toDouble())),
                                rung["games"].toInt(), rung["points"].toDouble()});
    }
    if (std::ranges::count(ladder.rungs, Ladder::kAnchor, &Ladder::Rung::level) == 0 || ladder.rungs.size() < 2) {
        throw Refusal(Code::MissingKey, {"rungs"});
    }
    const Seating& seating = game.info().seatings.front();
    ladder.fit(static_cast<int>(seating.seats.size()) / seating.sides);
    return ladder;
}

QByteArray ladderBytes(const Ladder& ladder) {
    QJsonArray rungs;
    for (const Ladder::Rung& rung : ladder.rungs) {
        rungs +=
            QJsonObject{{"level", rung.level.hundredths() / 100.0}, {"games", rung.games}, {"points", rung.points}};
    }
    return QJsonDocument(QJsonObject{{"nodes", qint64{ladder.nodes}}, {"rungs", rungs}}).toJson();
}

} // namespace zhanqi
