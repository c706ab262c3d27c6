#include "core/formats/formation_json.h"

#include "core/formats/formation_text.h"
#include "core/formats/start_json.h"

#include <QJsonDocument>

namespace zhanqi {

FormationRecord formationFromJson(JsonFields fields) {
    FormationRecord record;
    fields.takeVersion(kFormationVersion);
    record.game = &fields.takeGame();
    if (const FormationRules* rules = record.game->formationRules()) {
        record.formation = parseFormationText(*rules, fields.takeRequired("formation", QJsonValue::String).toString());
    } else {
        record.position = takePosition(*record.game, fields);
        // Refuses stones that are off the board, on each other, or already five.
        record.snapshot();
    }
    record.name = fields.takeIf("name", QJsonValue::String).toString();
    record.notes = fields.takeIf("notes", QJsonValue::String).toString();
    record.extras = fields.rest();
    return record;
}

QByteArray formationBytes(const FormationRecord& record) {
    QJsonObject object = withHeader(record.extras, kFormationFormat, kFormationVersion, *record.game);
    if (const FormationRules* rules = record.game->formationRules()) {
        object["formation"] = QString::fromStdString(rules->text(record.formation));
    } else {
        writePosition(*record.game, record.position, object);
    }
    object["name"] = record.name;
    if (!record.notes.isEmpty()) {
        object["notes"] = record.notes;
    }
    return QJsonDocument(object).toJson();
}

} // namespace zhanqi
