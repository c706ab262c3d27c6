#include "core/backup/ini_merge.h"

#include "core/formats/ini_file.h"

namespace zhanqi {
namespace {

/// Scores are counters, with a list of the last games counted. If the two lists share none, each file has counted games
/// of its own. If they share some, the backup can only be further along.
void mergeScores(const QSettings& backup, QSettings& ours) {
    const QStringList counted = ours.value("counted").toStringList();
    const QStringList theirs = backup.value("counted").toStringList();
    const auto isCountedHere = [&](const QString& game) { return counted.contains(game); };
    const bool hasMore = !std::ranges::all_of(theirs, isCountedHere);
    const bool isApart = !counted.isEmpty() && std::ranges::none_of(theirs, isCountedHere);
    for (const QString& key : backup.allKeys()) {
        if (key == "counted" || key == "peeks") {
            QStringList games = ours.value(key).toStringList() + backup.value(key).toStringList();
            games.removeDuplicates();
            if (games != ours.value(key).toStringList()) {
                ours.setValue(key, games);
            }
        } else if (hasMore && key.contains('/') && ours.contains(key)) {
            const qint64 here = ours.value(key).toInt();
            const qint64 there = backup.value(key).toInt();
            ours.setValue(key, isApart ? here + there : std::max(here, there));
        }
    }
}

} // namespace

void mergeIni(const QString& backups, const QString& ours) {
    const QSettings backup(backups, QSettings::IniFormat);
    editIni(ours, [&](QSettings& settings) {
        if (QFileInfo(ours).baseName() == "scores") {
            mergeScores(backup, settings);
        }
        for (const QString& key : backup.allKeys()) {
            if (!settings.contains(key)) {
                settings.setValue(key, backup.value(key));
            }
        }
    });
}

} // namespace zhanqi
