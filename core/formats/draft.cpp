#include "core/formats/draft.h"

#include "core/formats/files.h"
#include "core/formats/formation_json.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kEditsFormat{"zhanqi-edits"};
constexpr int kEditsVersion = 1;
/// In the order of TreeEdit::Type.
const QStringList kEditNames{"line", "comment", "label", "promote", "remove"};

Source ownSource(const QByteArray& bytes) {
    return {"match.zqm", bytes};
}

QJsonObject editJson(const TreeEdit& edit, const Game& game) {
    std::string line;
    for (const Move& move : edit.line) {
        line += (line.empty() ? "" : " ") + game.moveText(move);
    }
    QJsonObject object{{"edit", kEditNames[static_cast<int>(edit.type)]}, {"line", QString::fromStdString(line)}};
    if (!edit.text.empty()) {
        object["text"] = QString::fromStdString(edit.text);
    }
    if (edit.point != kNoPoint) {
        object["point"] = QString::fromStdString(game.pointName(edit.point));
    }
    return object;
}

TreeEdit editFrom(const QJsonValue& json, const Match& match) {
    const qsizetype type = kEditNames.indexOf(json["edit"].toString());
    TreeEdit edit{.type = static_cast<TreeEdit::Type>(std::max<qsizetype>(type, 0)),
                  .text = json["text"].toString().toStdString(),
                  .point = match.game->parsePoint(json["point"].toString().toStdString())};
    if (type < 0 || (edit.type == TreeEdit::Type::SetLabel && edit.point == kNoPoint)) {
        throw Refusal(Code::BadValue, {"edits"});
    }
    Referee referee(*match.game, match.start);
    for (const QString& move : json["line"].toString().split(' ', Qt::SkipEmptyParts)) {
        edit.line.push_back(referee.play(match.game->parseMove(move.toStdString())).move);
    }
    return edit;
}

EditedMatch applyEdits(JsonFields fields, const QByteArray& base, const Progress& progress) {
    fields.takeVersion(kEditsVersion);
    const QJsonValue read = fields.takeRequired("source", QJsonValue::Object);
    const Source source{read["name"].toString(),
                        base,
                        {read["encoding"].toString(), read["rules"].toString().toStdString(), read["size"].toInt(),
                         read["index"].toInt()}};
    EditedMatch edited{parseMatch(source, progress), source};
    for (const auto& json : fields.takeRequired("edits", QJsonValue::Array).toArray()) {
        edited.edits.emplace_back(editFrom(json, edited.record.match)).applyTo(edited.record.match.tree);
    }
    return edited;
}

} // namespace

EditedMatch withOwnSource(MatchRecord record) {
    Source source = ownSource(matchBytes(record));
    return {std::move(record), std::move(source)};
}

Draft draftOf(const EditedMatch& match) {
    const Game& game = match.record.game();
    const ReadOptions& options = match.source.options;
    QJsonArray edits;
    for (const TreeEdit& edit : match.edits) {
        edits += editJson(edit, game);
    }
    const QJsonObject source{{"name", match.source.fileName},
                             {"encoding", options.encoding},
                             {"rules", QString::fromStdString(options.rules)},
                             {"size", options.size},
                             {"index", options.gameIndex}};
    const QJsonObject object = withHeader({{"source", source}, {"edits", edits}}, kEditsFormat, kEditsVersion, game);
    return {QJsonDocument(object).toJson(), match.source.bytes};
}

Draft draftOf(const FormationRecord& formation) {
    return {formationBytes(formation)};
}

std::variant<EditedMatch, FormationRecord> parseDraft(const Draft& draft, const Progress& progress) {
    if (JsonFields fields(QJsonDocument::fromJson(draft.text).object()); fields.take("format") == kEditsFormat) {
        return applyEdits(fields, draft.base, progress);
    }
    Document document = parseOwnFile(draft.text, progress);
    auto* record = std::get_if<MatchRecord>(&document);
    if (record == nullptr) {
        return std::get<FormationRecord>(document);
    }
    if (record->damage) {
        throw Refusal(*record->damage);
    }
    return EditedMatch{std::move(*record), ownSource(draft.text)};
}

} // namespace zhanqi
