#include "app/storage/workspace.h"

#include "app/storage/rated_games.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi {

namespace {

/// Copies each damaged file aside, and rewrites it with what could be read.
QStringList keepDamagedSettings(const QDir& folder) {
    QStringList copies;
    for (const char* name : {"settings", "scores", "ratings", "regrets"}) {
        QSettings settings(folder.filePath(name) + ".ini", QSettings::IniFormat);
        settings.allKeys();
        const QString copy = folder.filePath(stampedName(QString("unreadable-") + name) + ".ini");
        if (settings.status() == QSettings::FormatError && QFile::copy(settings.fileName(), copy)) {
            copies += copy;
            settings.setValue("repaired", true);
            settings.sync();
        }
    }
    return copies;
}

} // namespace

Workspace::Workspace(const QDir& folder)
    : folder_(folder), running_(folder), damagedCopies_(keepDamagedSettings(folder)),
      preferences_(folder.filePath("settings.ini")), scoreboard_(folder.filePath("scores.ini")),
      ratings_(folder.filePath("ratings.ini"), QSettings::IniFormat), losingMoves_(folder.filePath("regrets.ini")),
      matches_(folder.filePath("matches")) {}

QStringList Workspace::problems() {
    QStringList sentences;
    if (!running_.isWritable()) {
        sentences +=
            Tr::tr("Nothing can be written to %1: it is read-only, or the disk is full. You can play, but games "
                   "and settings will not be kept there.")
                .arg(QDir::toNativeSeparators(path()));
    }
    for (const QString& copy : damagedCopies_) {
        sentences +=
            Tr::tr("A file of settings or scores was damaged. What could be read is in use, and the file is kept as %1")
                .arg(QDir::toNativeSeparators(copy));
    }
    for (const auto& [reason, keptAs] : running_.setUnreadableAside()) {
        sentences += Tr::tr("The saved game cannot be read.") + '\n' + reasonText(reason) + '\n' +
                     Tr::tr("The file is kept as %1").arg(QDir::toNativeSeparators(keptAs));
    }
    return sentences;
}

FormationLibrary& Workspace::formations(const Game& game) {
    return formations_.try_emplace(&game, game, folder_.filePath("formations"), preferences_.settings()).first->second;
}

QString Workspace::retire(const MatchRecord& record, bool scored) {
    const bool isUnplayed = record.match.tree.mainLine() == std::vector{Move::abandon()};
    QString path = isUnplayed ? QString() : matches_.add(record).path;
    losingMoves_.learnFrom(record);
    if (scored) {
        scoreboard_.count(record);
    }
    if (scored && record.rated) {
        ratings(record.game()).add(identityOf(record), ratedResultOf(record), QFileInfo(path).fileName());
    }
    running_.forget(record.game());
    return path;
}

} // namespace zhanqi
