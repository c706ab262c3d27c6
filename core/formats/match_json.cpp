#include "core/formats/match_json.h"

#include "core/formats/start_json.h"
#include "core/formats/tree_json.h"

#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr int kHighestVersion = 2;
constexpr int kLongestClock = 86'400;

/// "players" stays among the extras, so that unknown keys inside it survive too.
void readPlayers(MatchRecord& record) {
    const QJsonObject players = record.extras.value("players").toObject();
    for (Seat seat = 0; seat < std::ssize(record.players); ++seat) {
        const QJsonValue entry = players[seatKey(record.game(), seat)];
        record.players[seat] = {entry.toString(entry["name"].toString()),
                                entry["person"].toBool(),
                                std::clamp(entry["level"].toInt(), 0, kHighestLevel),
                                entry["colour"].toString(),
                                std::clamp<qint64>(entry["timeUsed"].toInteger(), 0, std::numeric_limits<int>::max()),
                                entry["engine"].toBool()};
    }
}

Marks readMarks(const QJsonObject& marks, const Game& game) {
    Marks read;
    const FormationRules* armies = game.formationRules();
    const std::string kinds = armies != nullptr ? armies->kinds() : std::string();
    for (const QString& name : marks.keys()) {
        const Point point = game.parsePoint(name.trimmed().toLower().toStdString());
        const std::string kind = marks[name].toString().trimmed().toUpper().toStdString();
        if (point != kNoPoint && kind.size() == 1 && kinds.find(kind) != std::string::npos) {
            read[point] = kind.front();
        }
    }
    return read;
}

QJsonObject marksJson(const Marks& marks, const Game& game) {
    QJsonObject object;
    for (const auto& [point, kind] : marks) {
        object[QString::fromStdString(game.pointName(point))] = QString(QChar(kind));
    }
    return object;
}

void setIf(QJsonObject& object, const QString& key, bool wanted, const QJsonValue& value) {
    if (wanted) {
        object[key] = value;
    }
}

QJsonObject playersJson(const MatchRecord& record) {
    QJsonObject players = record.extras["players"].toObject();
    for (Seat seat = 0; seat < std::ssize(record.players); ++seat) {
        const Participant& player = record.players[seat];
        const QString key = seatKey(record.game(), seat);
        QJsonObject entry = players.value(key).toObject();
        setIf(entry, "name", !player.name.isEmpty(), player.name);
        setIf(entry, "person", player.person, true);
        setIf(entry, "level", player.level > 0, player.level);
        setIf(entry, "colour", !player.colour.isEmpty(), player.colour);
        setIf(entry, "timeUsed", player.timeUsed > 0, player.timeUsed);
        setIf(entry, "engine", player.engine || entry.contains("engine"), player.engine);
        setIf(players, key, !entry.isEmpty(), entry);
    }
    return players;
}

QJsonObject headJson(const MatchRecord& record, int version) {
    const Game& game = record.game();
    QJsonObject object = withHeader(record.extras, kMatchFormat, version, game);
    writeStart(game, record.match.start, object);

    const QJsonObject marks = marksJson(record.marks, game);
    QJsonObject othersMarks;
    for (const auto& [seat, guesses] : record.othersMarks) {
        setIf(othersMarks, seatKey(game, seat), !guesses.empty(), marksJson(guesses, game));
    }
    const QJsonObject players = playersJson(record);
    setIf(object, "marks", !marks.isEmpty(), marks);
    setIf(object, "othersMarks", !othersMarks.isEmpty(), othersMarks);
    setIf(object, "players", !players.isEmpty(), players);
    setIf(object, "date", record.date.isValid(), record.date.toUTC().toString(Qt::ISODate));
    setIf(object, "assisted", record.assisted, true);
    setIf(object, "seed", record.seed != 0, qint64{record.seed});
    setIf(object, "moveClock", record.moveClock > 0, record.moveClock);
    setIf(object, "timeLimit", record.timeLimit > 0, record.timeLimit);
    setIf(object, "takenOverAt", record.takenOverAt > 0, record.takenOverAt);
    return object;
}

} // namespace

MatchRecord matchFromJson(JsonFields fields) {
    // In version 1 "rounds" is just an unknown key.
    if (fields.takeVersion(kHighestVersion) > 1 && fields.has("rounds")) {
        throw Refusal(Code::RoundsNotPlayed);
    }
    const Game& game = fields.takeGame();
    MatchRecord record(game, takeStart(game, fields));
    const TreeJson tree{fields.takeRequired("moves", QJsonValue::Array).toArray(),
                        fields.takeIf("variations", QJsonValue::Array).toArray(),
                        fields.takeIf("comments", QJsonValue::Object).toObject(),
                        fields.takeIf("labels", QJsonValue::Array).toArray()};
    record.damage = readTree(tree, record.match);

    record.date = QDateTime::fromString(fields.rest().value("date").toString(), Qt::ISODate);
    record.seed = static_cast<std::uint32_t>(fields.rest().value("seed").toInteger());
    record.assisted = fields.takeIf("assisted", QJsonValue::Bool).toBool();
    record.moveClock = std::clamp(fields.takeIf("moveClock", QJsonValue::Double).toInt(), 0, kLongestClock);
    record.timeLimit = std::clamp(fields.takeIf("timeLimit", QJsonValue::Double).toInt(), 0, kLongestClock);
    record.takenOverAt = std::max(0, fields.takeIf("takenOverAt", QJsonValue::Double).toInt());
    record.marks = readMarks(fields.takeIf("marks", QJsonValue::Object).toObject(), game);
    const QJsonValue othersMarks = fields.takeIf("othersMarks", QJsonValue::Object);
    for (const Seat seat : record.match.start.seats()) {
        record.othersMarks[seat] = readMarks(othersMarks[seatKey(game, seat)].toObject(), game);
    }
    record.extras = fields.rest();
    readPlayers(record);
    return record;
}

QByteArray matchBytes(const MatchRecord& record) {
    const TreeJson tree = treeJson(record.match);
    QJsonObject head = headJson(record, tree.version);
    setIf(head, "comments", !tree.comments.isEmpty(), tree.comments);
    // Qt sorts keys. The lists are put last, so that a file that is cut short still has its start.
    QByteArray lists;
    for (const auto& [key, list] :
         {std::pair("moves", tree.moves), {"variations", tree.variations}, {"labels", tree.labels}}) {
        if (lists.isEmpty() || !list.isEmpty()) {
            head.remove(key);
            lists += QByteArray(",\n    \"") + key + "\": " + QJsonDocument(list).toJson(QJsonDocument::Compact);
        }
    }
    return QJsonDocument(head).toJson().chopped(3) + lists + "\n}\n";
}

} // namespace zhanqi
