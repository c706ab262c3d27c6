#include "core/formats/draft.h"

#include "core/formats/files.h"
#include "core/formats/formation_json.h"
#include "core/formats/game_plugin.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kEditsFormat{"zhanqi-edits"};
constexpr int kEditsVersion = 2;
/// In the order of TreeEdit::Type.
const QStringList kEditNames{"line",    "comment", "label", "markup", "property", "promote", "remove",
                             "correct", "turn",    "merge", "name",   "date",     "overlook"};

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
    if (edit.number != 0) {
        object["number"] = edit.number;
    }
    return object;
}

QJsonObject sourceJson(const Source& source) {
    return {{"name", source.fileName},
            {"encoding", source.options.encoding},
            {"rules", QString::fromStdString(source.options.rules)},
            {"rulesOverride", source.options.rulesUse == ReadOptions::RulesUse::Always},
            {"size", source.options.size},
            {"index", source.options.gameIndex}};
}

/// For a source that shares the base with others.
QJsonObject partJson(const Source& source) {
    QJsonObject object = sourceJson(source);
    object["length"] = source.bytes.size();
    return object;
}

/// Takes its bytes off the front of the base: all of them, if it gives no length.
Source takeSource(const QJsonValue& json, QByteArray& base) {
    const QByteArray bytes = base.left(json["length"].toInteger(base.size()));
    base = base.mid(bytes.size());
    return {json["name"].toString(),
            bytes,
            {json["encoding"].toString(), json["rules"].toString().toStdString(), json["size"].toInt(),
             json["index"].toInt(),
             json["rulesOverride"].toBool(true) ? ReadOptions::RulesUse::Always : ReadOptions::RulesUse::WhereUnsaid}};
}

bool isPossible(const TreeEdit& edit, const EditedMatch& edited) {
    switch (edit.type) {
    case TreeEdit::Type::SetLabel: return edit.point != kNoPoint;
    case TreeEdit::Type::SetMarkup:
        return edit.point != kNoPoint && edit.number <= static_cast<int>(Markup::Shape::Cross);
    case TreeEdit::Type::SetProperty: return edit.text.starts_with("EV:") || edit.text.starts_with("RO:");
    case TreeEdit::Type::SetName: return edit.number >= 0 && edit.number < std::ssize(edited.record.players);
    case TreeEdit::Type::Turn:
        return edit.number >= 0 && edit.number <= static_cast<int>(Turning::TopToBottom) &&
               edited.record.game().symmetries().symmetryOf(static_cast<Turning>(edit.number));
    case TreeEdit::Type::Merge: return edit.number >= 0 && edit.number < std::ssize(edited.merged);
    default: return true;
    }
}

TreeEdit editFrom(const QJsonValue& json, const EditedMatch& edited) {
    const Match& match = edited.record.match;
    const qsizetype type = kEditNames.indexOf(json["edit"].toString());
    TreeEdit edit{.type = static_cast<TreeEdit::Type>(std::max<qsizetype>(type, 0)),
                  .text = json["text"].toString().toStdString(),
                  .point = match.game->parsePoint(json["point"].toString().toStdString()),
                  .number = json["number"].toInt()};
    if (type < 0 || !isPossible(edit, edited)) {
        throw Refusal(Code::BadValue, {"edits"});
    }
    Referee referee(*match.game, match.start);
    for (const QString& move : json["line"].toString().split(' ', Qt::SkipEmptyParts)) {
        edit.line.push_back(referee.play(match.game->parseMove(move.toStdString())).move);
    }
    return edit;
}

EditedMatch applyEdits(JsonFields fields, QByteArray base, const Progress& progress) {
    fields.takeVersion(kEditsVersion);
    const Source source = takeSource(fields.takeRequired("source", QJsonValue::Object), base);
    EditedMatch edited{parseMatch(source, progress), source};
    for (const auto& json : fields.takeIf("merged", QJsonValue::Array).toArray()) {
        edited.merged.push_back(takeSource(json, base));
    }
    for (const auto& json : fields.takeRequired("edits", QJsonValue::Array).toArray()) {
        const TreeEdit& edit = edited.edits.emplace_back(editFrom(json, edited));
        applyEdit(edit, edited.record);
        if (edit.type == TreeEdit::Type::Merge) {
            mergeInto(edited.record.match, parseMatch(edited.merged[edit.number], progress).match);
        }
    }
    return edited;
}

} // namespace

void applyEdit(const TreeEdit& edit, MatchRecord& record) {
    edit.applyTo(record.match);
    if (edit.type == TreeEdit::Type::SetName) {
        record.players[edit.number].name = QString::fromStdString(edit.text);
    } else if (edit.type == TreeEdit::Type::SetDate) {
        record.date = MatchDate::fromIso(QString::fromStdString(edit.text));
    } else if (Start& start = record.match.start; edit.type == TreeEdit::Type::OverlookFoul) {
        start = pluginOf(record.game()).overlookingFoul(start, edit.line).value_or(start);
    }
}

EditedMatch withOwnSource(MatchRecord record) {
    Source source = ownSource(matchBytes(record));
    return {std::move(record), std::move(source)};
}

Draft draftOf(const Game& game, const Source& source, const std::vector<TreeEdit>& edits,
              const std::vector<Source>& merged) {
    QJsonArray steps;
    for (const TreeEdit& edit : edits) {
        steps += editJson(edit, game);
    }
    QJsonObject object{{"source", merged.empty() ? sourceJson(source) : partJson(source)}, {"edits", steps}};
    QByteArray base = source.bytes;
    QJsonArray parts;
    for (const Source& part : merged) {
        parts += partJson(part);
        base += part.bytes;
    }
    if (!parts.isEmpty()) {
        object["merged"] = parts;
    }
    return {QJsonDocument(withHeader(object, kEditsFormat, kEditsVersion, game)).toJson(), base};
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
