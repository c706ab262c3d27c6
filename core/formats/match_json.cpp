#include "core/formats/match_json.h"

#include "core/formats/match_upgrade.h"
#include "core/formats/start_json.h"
#include "core/formats/tree_json.h"

#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr int kMatchVersion = 3;
constexpr int kLongestClock = 86'400;

Participant takeParticipant(JsonFields& fields) {
    const auto takeTime = [&](const char* key) {
        return std::clamp<qint64>(fields.takeIf(key, QJsonValue::Double).toInteger(), 0,
                                  std::numeric_limits<int>::max());
    };
    Participant player{.name = fields.takeIf("name", QJsonValue::String).toString(),
                       .person = fields.takeIf("person", QJsonValue::Bool).toBool(),
                       .level = std::clamp(fields.takeIf("level", QJsonValue::Double).toInt(), 0, kHighestLevel),
                       .colour = fields.takeIf("colour", QJsonValue::String).toString().trimmed().toLower(),
                       .timeUsed = takeTime("timeUsed"),
                       .engine = fields.takeIf("engine", QJsonValue::Bool).toBool(),
                       .style = fields.takeIf("style", QJsonValue::String).toString().trimmed().toLower(),
                       .request = fields.takeIf("request", QJsonValue::String).toString().trimmed().toLower(),
                       .timeGained = takeTime("timeGained"),
                       .character = fields.takeIf("character", QJsonValue::String).toString().trimmed().toLower()};
    const int blend = std::clamp(fields.takeIf("blend", QJsonValue::Double).toInt(), 0, 99);
    player.blend = player.level > 0 && player.level < kHighestLevel ? blend : 0;
    return player;
}

/// Returns the unknown keys inside "players", so that they survive too.
QJsonObject readPlayers(JsonFields players, MatchRecord& record) {
    QJsonObject unknown;
    for (Seat seat = 0; seat < std::ssize(record.players); ++seat) {
        const QString key = seatKey(record.game(), seat);
        JsonFields fields(players.takeIf(key, QJsonValue::Object).toObject());
        Participant& player = record.players[seat];
        player = takeParticipant(fields);
        player.name = players.takeIf(key, QJsonValue::String).toString(player.name);
        if (!fields.rest().isEmpty()) {
            unknown[key] = fields.rest();
        }
    }
    for (const QString& key : players.rest().keys()) {
        unknown[key] = players.rest()[key];
    }
    return unknown;
}

/// A date that cannot be read stays among the unknown keys.
MatchDate takeDate(JsonFields& fields, const QString& key) {
    MatchDate date = MatchDate::fromIso(fields.peek(key).toString());
    if (date.isKnown()) {
        fields.take(key);
    }
    return date;
}

Seat takeRecorder(JsonFields& fields, const Match& match) {
    const Seat seat = match.game->parseSeat(fields.peek("recordedBy").toString().toStdString());
    if (std::ranges::count(match.start.seats, seat) == 0) {
        return kNoSeat;
    }
    fields.take("recordedBy");
    return seat;
}

Marks readMarks(const QJsonObject& marks, const Game& game) {
    Marks read;
    const std::string kinds = game.info().kinds + std::string(kLooseMarks);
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

std::vector<MarkChange> readMarkChanges(const QJsonArray& entries, const Game& game) {
    std::vector<MarkChange> changes;
    for (const QJsonValue entry : entries) {
        const QString point = entry[2].toString();
        const Marks set = readMarks({{point, entry[3]}}, game);
        const MarkChange change{entry[0].toInt(), game.parseSeat(entry[1].toString().toStdString()),
                                game.parsePoint(point.trimmed().toLower().toStdString()),
                                set.empty() ? kHiddenKind : set.begin()->second};
        if (change.person != kNoSeat && change.origin != kNoPoint) {
            changes.push_back(change);
        }
    }
    return changes;
}

QJsonArray markChangesJson(const std::vector<MarkChange>& changes, const Game& game) {
    QJsonArray entries;
    for (const auto& [ply, person, origin, mark] : changes) {
        if (person != kNoSeat) {
            entries.append(QJsonArray{ply, seatKey(game, person), QString::fromStdString(game.pointName(origin)),
                                      mark == kHiddenKind ? QString() : QString(QChar(mark))});
        }
    }
    return entries;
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
        setIf(entry, "blend", player.blend > 0, player.blend);
        setIf(entry, "character", !player.character.isEmpty(), player.character);
        setIf(entry, "colour", !player.colour.isEmpty(), player.colour);
        setIf(entry, "timeUsed", player.timeUsed > 0, player.timeUsed);
        setIf(entry, "timeGained", player.timeGained > 0, player.timeGained);
        setIf(entry, "engine", player.engine, true);
        setIf(entry, "style", !player.style.isEmpty(), player.style);
        setIf(entry, "request", !player.request.isEmpty(), player.request);
        setIf(players, key, !entry.isEmpty(), entry);
    }
    return players;
}

QJsonObject headJson(const MatchRecord& record) {
    const Game& game = record.game();
    QJsonObject object = withHeader(record.extras, kMatchFormat, kMatchVersion, game);
    writeStart(game, record.match.start, object);

    const QJsonObject marks = marksJson(record.marks, game);
    QJsonObject othersMarks;
    for (const auto& [seat, guesses] : record.othersMarks) {
        setIf(othersMarks, seatKey(game, seat), !guesses.empty(), marksJson(guesses, game));
    }
    const QJsonObject players = playersJson(record);
    setIf(object, "marks", !marks.isEmpty(), marks);
    setIf(object, "othersMarks", !othersMarks.isEmpty(), othersMarks);
    setIf(object, "markChanges", !record.markChanges.empty(), markChangesJson(record.markChanges, game));
    setIf(object, "players", !players.isEmpty(), players);
    if (record.recordedBy != kNoSeat) {
        object["recordedBy"] = seatKey(game, record.recordedBy);
    }
    setIf(object, "date", record.date.isKnown(), record.date.iso());
    setIf(object, "fileDate", record.fileDate.isKnown(), record.fileDate.iso());
    setIf(object, "tags", !record.tags.isEmpty(), QJsonArray::fromStringList(record.tags));
    setIf(object, "assisted", record.assisted, true);
    setIf(object, "rated", record.rated, true);
    setIf(object, "matched", record.matched, true);
    setIf(object, "seed", record.seed != 0, qint64{record.seed});
    setIf(object, "moveClock", record.moveClock > 0, record.moveClock);
    setIf(object, "timeLimit", record.timeLimit > 0, record.timeLimit);
    setIf(object, "increment", record.increment > 0, record.increment);
    setIf(object, "takenOverAt", record.takenOverAt > 0, record.takenOverAt);
    return object;
}

} // namespace

MatchRecord matchFromJson(JsonFields fields, const Progress& progress) {
    const int version = fields.takeVersion(kMatchVersion);
    const Game& game = fields.takeGame();
    MatchRecord record(game, takeStart(game, fields, version));
    record.damage = readTree(takeTree(fields), record.match, progress);

    record.date = takeDate(fields, "date");
    record.fileDate = takeDate(fields, "fileDate");
    record.tags = fields.takeTexts("tags");
    record.recordedBy = takeRecorder(fields, record.match);
    record.seed = static_cast<std::uint32_t>(fields.takeIf("seed", QJsonValue::Double).toInteger());
    record.assisted = fields.takeIf("assisted", QJsonValue::Bool).toBool();
    record.rated = fields.takeIf("rated", QJsonValue::Bool).toBool();
    record.matched = fields.takeIf("matched", QJsonValue::Bool).toBool();
    record.moveClock = std::clamp(fields.takeIf("moveClock", QJsonValue::Double).toInt(), 0, kLongestClock);
    record.timeLimit = std::clamp(fields.takeIf("timeLimit", QJsonValue::Double).toInt(), 0, kLongestClock);
    record.increment = std::clamp(fields.takeIf("increment", QJsonValue::Double).toInt(), 0, kLongestClock);
    record.takenOverAt = std::max(0, fields.takeIf("takenOverAt", QJsonValue::Double).toInt());
    record.marks = readMarks(fields.takeIf("marks", QJsonValue::Object).toObject(), game);
    record.markChanges = readMarkChanges(fields.takeIf("markChanges", QJsonValue::Array).toArray(), game);
    JsonFields othersMarks(fields.takeIf("othersMarks", QJsonValue::Object).toObject());
    for (const Seat seat : record.match.start.seats) {
        record.othersMarks[seat] = readMarks(othersMarks.take(seatKey(game, seat)).toObject(), game);
    }
    const QJsonObject unknown =
        readPlayers(JsonFields(fields.takeIf("players", QJsonValue::Object).toObject()), record);
    record.extras = fields.rest();
    setIf(record.extras, "players", !unknown.isEmpty(), unknown);
    upgradeMatch(record, version);
    return record;
}

QByteArray matchBytes(const MatchRecord& record) {
    const TreeJson tree = treeJson(record.match);
    QJsonObject head = headJson(record);
    setIf(head, "comments", !tree.comments.isEmpty(), tree.comments);
    // Qt sorts keys. The lists are put last, so that a file that is cut short still has its start.
    QByteArray lists;
    for (const auto& [key, list] : {std::pair("moves", tree.moves),
                                    {"variations", tree.variations},
                                    {"labels", tree.labels},
                                    {"markup", tree.markup},
                                    {"sgfProperties", tree.properties},
                                    {"review", tree.review}}) {
        if (lists.isEmpty() || !list.isEmpty()) {
            head.remove(key);
            lists += QByteArray(",\n    \"") + key + "\": " + QJsonDocument(list).toJson(QJsonDocument::Compact);
        }
    }
    return QJsonDocument(head).toJson().chopped(3) + lists + "\n}\n";
}

} // namespace zhanqi
