#include "core/formats/start_json.h"

#include "core/formats/formation_text.h"

#include <QJsonArray>

namespace zhanqi {
namespace {

class JsonReader final : public FieldReader {
public:
    JsonReader(const Game& game, JsonFields& fields) : game_(game), fields_(fields) {}

    /// A null counts as left out.
    bool has(const char* key) override {
        fields_.takeIf(key, QJsonValue::Null);
        return fields_.has(key);
    }

    int number(const char* key) override {
        const QJsonValue value = fields_.takeRequired(key, QJsonValue::Double);
        if (value.toInt() != value.toDouble()) {
            throw Refusal(Code::BadValue, {key});
        }
        return value.toInt();
    }

    Seat seat(const char* key) override { return seatNamed(fields_.takeWord(key)); }

    std::string text(const char* key) override {
        return plainFormationText(fields_.takeRequired(key, QJsonValue::String).toString());
    }

    std::map<Seat, std::string> textBySeat(const char* key) override {
        std::map<Seat, std::string> texts;
        for (const auto& [seat, value] : bySeat(key, QJsonValue::String)) {
            texts[seat] = plainFormationText(value.toString());
        }
        return texts;
    }

    std::map<Seat, std::vector<std::string>> wordsBySeat(const char* key) override {
        std::map<Seat, std::vector<std::string>> words;
        for (const auto& [seat, list] : bySeat(key, QJsonValue::Array)) {
            for (const auto& word : list.toArray()) {
                words[seat].push_back(word.toString().trimmed().toLower().toStdString());
            }
        }
        return words;
    }

private:
    Seat seatNamed(const QString& name) const {
        const Seat seat = game_.parseSeat(name.toStdString());
        if (seat == kNoSeat) {
            throw Refusal(Code::UnknownSeat, {name.toStdString()});
        }
        return seat;
    }

    std::vector<std::pair<Seat, QJsonValue>> bySeat(const char* key, QJsonValue::Type type) {
        const QJsonObject object = fields_.takeRequired(key, QJsonValue::Object).toObject();
        std::vector<std::pair<Seat, QJsonValue>> values;
        for (const QString& name : object.keys()) {
            values.emplace_back(seatNamed(name), object[name]);
            if (object[name].type() != type) {
                throw Refusal(Code::BadValue, {key});
            }
        }
        return values;
    }

    const Game& game_;
    JsonFields& fields_;
};

class JsonWriter final : public FieldWriter {
public:
    JsonWriter(const Game& game, QJsonObject& object) : game_(game), object_(object) {}

    void setNumber(const char* key, int number) override { object_[key] = number; }
    void setSeat(const char* key, Seat seat) override { object_[key] = seatKey(game_, seat); }
    void setText(const char* key, const std::string& text) override { object_[key] = QString::fromStdString(text); }

    void setTextBySeat(const char* key, const std::map<Seat, std::string>& texts) override {
        QJsonObject values;
        for (const auto& [seat, text] : texts) {
            values[seatKey(game_, seat)] = QString::fromStdString(text);
        }
        object_[key] = values;
    }

    void setWordsBySeat(const char* key, const std::map<Seat, std::vector<std::string>>& words) override {
        QJsonObject values;
        for (const auto& [seat, ofSeat] : words) {
            QJsonArray list;
            std::ranges::transform(ofSeat, std::back_inserter(list), QString::fromStdString);
            values[seatKey(game_, seat)] = list;
        }
        object_[key] = values;
    }

private:
    const Game& game_;
    QJsonObject& object_;
};

} // namespace

bool isKnownIn(int version, const Option& option) {
    return version >= (option.type == Option::Type::Ruling ? 3 : option.type == Option::Type::Limit ? 2 : 1);
}

Start takeStart(const Game& game, JsonFields& fields, int version) {
    JsonReader reader(game, fields);
    Start start = game.blankStart();
    for (const Option& option : game.info().options) {
        const char* key = option.name.c_str();
        // Only the rules are required.
        if (!option.isInStart() || !isKnownIn(version, option) || (option.name != kRules && !reader.has(key))) {
            continue;
        }
        start.options.set(key,
                          option.takesWord() ? fields.takeWord(key).toStdString() : std::to_string(reader.number(key)));
        if (option.type == Option::Type::Limit && !option.isWritten(start.options[key])) {
            throw Refusal(option.unknown, {start.options[key]});
        }
    }
    game.setUp().read(reader, start);
    return start;
}

void writeStart(const Game& game, const Start& start, QJsonObject& object) {
    JsonWriter writer(game, object);
    for (const Option& option : game.info().options) {
        if (!option.isWritten(start.options[option.name])) {
            continue;
        }
        if (option.takesWord()) {
            writer.setText(option.name.c_str(), start.options[option.name]);
        } else {
            writer.setNumber(option.name.c_str(), start.options.number(option.name));
        }
    }
    game.setUp().write(writer, start);
}

Formation takeFormation(const Game& game, JsonFields& fields) {
    JsonReader reader(game, fields);
    return game.setUp().readFormation(reader);
}

void writeFormation(const Game& game, const Formation& formation, QJsonObject& object) {
    JsonWriter writer(game, object);
    game.setUp().writeFormation(writer, formation);
}

} // namespace zhanqi
