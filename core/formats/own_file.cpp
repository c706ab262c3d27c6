#include "core/formats/own_file.h"

#include "core/formats/decoding.h"
#include "core/formats/formation_json.h"
#include "core/formats/match_json.h"

#include <QJsonDocument>

namespace zhanqi {
namespace {

/// Closes a match that breaks off in a list, just after the last whole entry. Empty if it breaks elsewhere.
QJsonObject closedOff(QByteArray head) {
    constexpr int kCutsTried = 4;
    for (int cut = 0; cut < kCutsTried && !head.isEmpty(); ++cut) {
        head.truncate(std::max({head.lastIndexOf('"'), head.lastIndexOf('['), head.lastIndexOf(']')}) + 1);
        for (const char* closer : {"]}", "}"}) {
            if (const QJsonDocument document = QJsonDocument::fromJson(head + closer); document.isObject()) {
                return document.object();
            }
        }
        head.chop(1);
    }
    return {};
}

MatchRecord salvageMatch(const QByteArray& bytes, qsizetype brokenAt, const Progress& progress) {
    const Reason damage = jsonFault(bytes, brokenAt);
    try {
        JsonFields fields(closedOff(bytes.left(brokenAt)));
        if (fields.takeWord("format") == kMatchFormat) {
            MatchRecord record = matchFromJson(fields, progress);
            record.damage = record.damage.value_or(damage);
            return record;
        }
    } catch (const Refusal&) {
        // The missing keys were in the part that broke off, so the break is the thing to report.
    }
    throw Refusal(damage);
}

} // namespace

Reason jsonFault(const QByteArray& bytes, qsizetype brokenAt) {
    const QByteArray head = bytes.left(brokenAt);
    return {Code::NotJson,
            {std::to_string(head.count('\n') + 1), std::to_string(head.size() - head.lastIndexOf('\n'))}};
}

Document parseOwnFile(const QByteArray& file, const Progress& progress) {
    const QByteArray bytes = markedTextAsUtf8(file).value_or(file);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        return salvageMatch(bytes, error.offset, progress);
    }
    JsonFields fields(document.object());
    const QString format = fields.take("format").toString().trimmed().toLower();
    if (format == kMatchFormat) {
        return matchFromJson(fields, progress);
    }
    if (format == kFormationFormat) {
        return formationFromJson(fields);
    }
    throw Refusal(Code::WrongFormat);
}

} // namespace zhanqi
