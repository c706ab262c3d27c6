#include "core/formats/match_upgrade.h"

#include "core/formats/files.h"
#include "core/formats/game_plugin.h"
#include "core/formats/json_fields.h"
#include "core/formats/start_json.h"

namespace zhanqi {
namespace {

/// The name of an option that came later is an unknown key. Written back under that name, it would begin to count.
void setLaterOptionsAside(MatchRecord& record, int version) {
    JsonFields unknown(record.extras);
    QJsonObject aside;
    for (const Option& option : record.game().info().options) {
        if (const QString key = QString::fromStdString(option.name); !isKnownIn(version, option) && unknown.has(key)) {
            aside[key] = unknown.take(key);
        }
    }
    if (!aside.isEmpty()) {
        record.extras = unknown.rest();
        record.extras[QString("version%1").arg(version)] = aside;
    }
}

/// The day whose midnight it is here, or else in a zone from 11 hours behind UTC to 13 ahead.
QDate dayBegunAt(const QDateTime& midnight) {
    constexpr qint64 kSecondsAhead = qint64{13} * 3600;
    const QDateTime local = midnight.toLocalTime();
    return local.time() == QTime(0, 0) ? local.date() : midnight.addSecs(kSecondsAhead).date();
}

/// Before version 3 every date is an instant: a foreign file's day is its local midnight, and an import with no date
/// has the time of its file.
void recoverDate(MatchRecord& record) {
    constexpr int kZoneStepSeconds = 15 * 60;
    constexpr int kYearOfRoundZones = 1980;
    const QString source = extensionOf(record.origin());
    const std::vector<Property> properties = record.match.tree.properties(MoveTree::kRoot);
    const QDateTime instant = record.date.beginning();
    if ((source == "sgf" || source == "rif" || !properties.empty()) &&
        (instant.toSecsSinceEpoch() % kZoneStepSeconds == 0 || instant.date().year() < kYearOfRoundZones)) {
        const QDate day = dayBegunAt(instant);
        const auto words = std::ranges::find(properties, "DT", &Property::name);
        const MatchDate worded =
            MatchDate::fromWords(words == properties.end() ? QString() : QString::fromStdString(words->value));
        record.date = worded.isKnown() ? worded : MatchDate::ofParts(day.year(), day.month(), day.day());
    } else if (!source.isEmpty() && source != "zqm" && source != "zqc") {
        record.fileDate = std::exchange(record.date, {});
    }
}

} // namespace

void upgradeMatch(MatchRecord& record, int version) {
    setLaterOptionsAside(record, version);
    if (version < 3 && record.date.isInstant()) {
        recoverDate(record);
    }
    pluginOf(record.game()).upgrade(record, version);
}

bool mayBeMisread(const MatchRecord& record) {
    return std::ranges::any_of(pluginOf(record.game()).databaseKeys,
                               [&](const QString& key) { return record.extras[key]["unchecked"].toBool(); });
}

} // namespace zhanqi
