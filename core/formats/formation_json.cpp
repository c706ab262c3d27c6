#include "core/formats/formation_json.h"

#include "core/formats/formation_text.h"

#include <QJsonDocument>

namespace zhanqi {

FormationRecord formationFromJson(JsonFields fields) {
    FormationRecord record;
    record.game = &fields.takeGame();
    const QString text = fields.takeRequired("formation", QJsonValue::String).toString();
    record.formation = parseFormationText(record.game->formationRules(), text);
    record.name = fields.takeIf("name", QJsonValue::String).toString();
    record.notes = fields.takeIf("notes", QJsonValue::String).toString();
    record.extras = fields.rest();
    return record;
}

QByteArray formationBytes(const FormationRecord& record) {
    QJsonObject object = withHeader(record.extras, kFormationFormat, *record.game);
    object["formation"] = QString::fromStdString(record.game->formationRules().text(record.formation));
    object["name"] = record.name;
    if (!record.notes.isEmpty()) {
        object["notes"] = record.notes;
    }
    return QJsonDocument(object).toJson();
}

} // namespace zhanqi
