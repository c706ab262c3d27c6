#include "core/formats/match_json.h"

#include "core/formats/formation_text.h"
#include "core/formats/tree_json.h"

#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr int kLongestMoveClock = 3600;

QString seatKey(const Game& game, Seat seat) {
    return QString::fromStdString(game.info().seats[seat]);
}

Seat seatNamed(const Game& game, const QString& name) {
    const Seat seat = game.parseSeat(name.toStdString());
    if (seat == kNoSeat) {
        throw Refusal(Code::UnknownSeat, {name.toStdString()});
    }
    return seat;
}

Start takeStart(const Game& game, JsonFields& fields) {
    Start start;
    start.rules = fields.takeWord("rules").toStdString();
    fields.takeIf("visibility", QJsonValue::Null);
    start.visibility =
        fields.has("visibility") ? fields.takeWord("visibility").toStdString() : game.info().visibilities.front();
    start.first = seatNamed(game, fields.takeWord("first"));
    start.formations.resize(game.info().seats.size());
    const FormationRules& rules = game.formationRules();
    const QJsonObject formations = fields.takeRequired("formations", QJsonValue::Object).toObject();
    for (const QString& name : formations.keys()) {
        const Seat seat = seatNamed(game, name);
        if (!formations[name].isString()) {
            throw Refusal(Code::BadValue, {"formations"});
        }
        try {
            start.formations[seat] = rules.text(parseFormationText(rules, formations[name].toString()));
        } catch (const Refusal& refusal) {
            throw Refusal(Reason(Code::InFormationOf, {game.info().seats[seat]}).because(refusal.reason()));
        }
    }
    return start;
}

/// "players" stays among the extras, so that unknown keys inside it survive too.
void readPlayers(MatchRecord& record) {
    const QJsonObject players = record.extras.value("players").toObject();
    for (Seat seat = 0; seat < std::ssize(record.players); ++seat) {
        const QJsonValue entry = players[seatKey(record.game(), seat)];
        record.players[seat] = {entry.toString(entry["name"].toString()), entry["person"].toBool(),
                                std::clamp(entry["level"].toInt(), 0, kHighestLevel), entry["colour"].toString()};
    }
}

void readMarks(const QJsonObject& marks, MatchRecord& record) {
    const std::string kinds = record.game().formationRules().kinds();
    for (const QString& name : marks.keys()) {
        const Point point = record.game().parsePoint(name.trimmed().toLower().toStdString());
        const std::string kind = marks[name].toString().trimmed().toUpper().toStdString();
        if (point != kNoPoint && kind.size() == 1 && kinds.find(kind) != std::string::npos) {
            record.marks[point] = kind.front();
        }
    }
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
        setIf(players, key, !entry.isEmpty(), entry);
    }
    return players;
}

QJsonObject headJson(const MatchRecord& record) {
    const Game& game = record.game();
    const Start& start = record.match.start;
    QJsonObject object = withHeader(record.extras, kMatchFormat, game);
    object["rules"] = QString::fromStdString(start.rules);
    object["visibility"] = QString::fromStdString(start.visibility);
    object["first"] = seatKey(game, start.first);
    QJsonObject formations;
    for (Seat seat = 0; seat < std::ssize(start.formations); ++seat) {
        const std::string& text = start.formations[seat];
        setIf(formations, seatKey(game, seat), !text.empty(), QString::fromStdString(text));
    }
    object["formations"] = formations;

    QJsonObject marks;
    for (const auto& [point, kind] : record.marks) {
        marks[QString::fromStdString(game.pointName(point))] = QString(QChar(kind));
    }
    const QJsonObject players = playersJson(record);
    setIf(object, "marks", !marks.isEmpty(), marks);
    setIf(object, "players", !players.isEmpty(), players);
    setIf(object, "date", record.date.isValid(), record.date.toUTC().toString(Qt::ISODate));
    setIf(object, "assisted", record.assisted, true);
    setIf(object, "seed", record.seed != 0, qint64{record.seed});
    setIf(object, "moveClock", record.moveClock > 0, record.moveClock);
    setIf(object, "takenOverAt", record.takenOverAt > 0, record.takenOverAt);
    return object;
}

} // namespace

MatchRecord matchFromJson(JsonFields fields) {
    const Game& game = fields.takeGame();
    MatchRecord record(game, takeStart(game, fields));
    const TreeJson tree{fields.takeRequired("moves", QJsonValue::Array).toArray(),
                        fields.takeIf("variations", QJsonValue::Array).toArray(),
                        fields.takeIf("comments", QJsonValue::Object).toObject()};
    record.damage = readTree(tree, record.match);

    record.date = QDateTime::fromString(fields.rest().value("date").toString(), Qt::ISODate);
    record.seed = static_cast<std::uint32_t>(fields.rest().value("seed").toInteger());
    record.assisted = fields.takeIf("assisted", QJsonValue::Bool).toBool();
    record.moveClock = std::clamp(fields.takeIf("moveClock", QJsonValue::Double).toInt(), 0, kLongestMoveClock);
    record.takenOverAt = std::max(0, fields.takeIf("takenOverAt", QJsonValue::Double).toInt());
    readMarks(fields.takeIf("marks", QJsonValue::Object).toObject(), record);
    record.extras = fields.rest();
    readPlayers(record);
    return record;
}

QByteArray matchBytes(const MatchRecord& record) {
    const TreeJson tree = treeJson(record.match);
    QJsonObject head = headJson(record);
    setIf(head, "comments", !tree.comments.isEmpty(), tree.comments);
    if (!tree.variations.isEmpty()) {
        head.remove("variations");
    }
    // Qt sorts keys. The lists are put last, so that a file that is cut short still has its start.
    QByteArray bytes = QJsonDocument(head).toJson().chopped(3);
    bytes += ",\n    \"moves\": " + QJsonDocument(tree.moves).toJson(QJsonDocument::Compact);
    if (!tree.variations.isEmpty()) {
        bytes += ",\n    \"variations\": " + QJsonDocument(tree.variations).toJson(QJsonDocument::Compact);
    }
    return bytes + "\n}\n";
}

} // namespace zhanqi
