#include "core/formats/start_json.h"

#include "core/formats/formation_text.h"

#include <QJsonArray>

namespace zhanqi {
namespace {

Seat seatNamed(const Game& game, const QString& name) {
    const Seat seat = game.parseSeat(name.toStdString());
    if (seat == kNoSeat) {
        throw Refusal(Code::UnknownSeat, {name.toStdString()});
    }
    return seat;
}

/// A null counts as left out.
bool isGiven(JsonFields& fields, const QString& key) {
    fields.takeIf(key, QJsonValue::Null);
    return fields.has(key);
}

Start takeArmies(const Game& game, JsonFields& fields) {
    Start start{.first = seatNamed(game, fields.takeWord("first"))};
    start.formations.resize(game.info().seats.size());
    const FormationRules& rules = *game.formationRules();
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

} // namespace

Start takePosition(const Game& game, JsonFields& fields) {
    Random unused(0);
    Start start = game.randomStart({}, unused);
    if (isGiven(fields, "size")) {
        start.size = fields.takeRequired("size", QJsonValue::Double).toInt();
    }
    if (isGiven(fields, "first")) {
        start.first = seatNamed(game, fields.takeWord("first"));
    }
    const QJsonObject stones =
        isGiven(fields, "stones") ? fields.takeRequired("stones", QJsonValue::Object).toObject() : QJsonObject();
    for (const QString& name : stones.keys()) {
        const Seat seat = seatNamed(game, name);
        if (!stones[name].isArray()) {
            throw Refusal(Code::BadValue, {"stones"});
        }
        for (const auto& value : stones[name].toArray()) {
            const std::string text = value.toString().trimmed().toLower().toStdString();
            if (game.parsePoint(text) == kNoPoint) {
                throw Refusal(Code::OffTheBoard, {text, std::to_string(start.size)});
            }
            start.stones[seat].push_back(game.parsePoint(text));
        }
    }
    return start;
}

Start takeStart(const Game& game, JsonFields& fields) {
    const std::string rules = fields.takeWord("rules").toStdString();
    Start start = game.formationRules() != nullptr ? takeArmies(game, fields) : takePosition(game, fields);
    start.rules = rules;
    const auto takeChoice = [&](const char* key, const std::vector<std::string>& choices) {
        if (choices.empty()) {
            return std::string();
        }
        return isGiven(fields, key) ? fields.takeWord(key).toStdString() : choices.front();
    };
    start.visibility = takeChoice("visibility", game.info().visibilities);
    start.opening = takeChoice("opening", game.info().openings);
    return start;
}

void writePosition(const Game& game, const Start& start, QJsonObject& object) {
    QJsonObject stones;
    for (const Seat seat : start.seats()) {
        QJsonArray points;
        for (const Point point : start.stones[seat]) {
            points += QString::fromStdString(game.pointName(point));
        }
        stones[seatKey(game, seat)] = points;
    }
    object["size"] = start.size;
    object["stones"] = stones;
    object["first"] = seatKey(game, start.first);
}

void writeStart(const Game& game, const Start& start, QJsonObject& object) {
    for (const auto& [key, value] :
         {std::pair("rules", start.rules), {"visibility", start.visibility}, {"opening", start.opening}}) {
        if (!value.empty()) {
            object[key] = QString::fromStdString(value);
        }
    }
    if (game.formationRules() == nullptr) {
        writePosition(game, start, object);
        return;
    }
    QJsonObject formations;
    for (const Seat seat : start.seats()) {
        formations[seatKey(game, seat)] = QString::fromStdString(start.formations[seat]);
    }
    object["formations"] = formations;
    object["first"] = seatKey(game, start.first);
}

} // namespace zhanqi
