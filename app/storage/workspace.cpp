#include "app/storage/workspace.h"

#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "views/text/tr.h"

namespace zhanqi {

namespace {

QString stamped(const QString& prefix) {
    return prefix + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz");
}

/// Copies each damaged file aside, and rewrites it with what could be read.
QStringList keepDamagedSettings(const QDir& folder) {
    QStringList copies;
    for (const char* name : {"settings", "scores", "regrets"}) {
        QSettings settings(folder.filePath(name) + ".ini", QSettings::IniFormat);
        settings.allKeys();
        const QString copy = folder.filePath(stamped(QString("unreadable-") + name) + ".ini");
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
    : folder_(folder), slot_(SaveSlot::take(folder)), damagedCopies_(keepDamagedSettings(folder)),
      preferences_(folder.filePath("settings.ini")), scoreboard_(folder.filePath("scores.ini")),
      losingMoves_(folder.filePath("regrets.ini")), matches_(folder.filePath("matches")) {}

QStringList Workspace::problems() const {
    QStringList sentences;
    if (!slot_.isWritable()) {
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
    return sentences;
}

FormationLibrary& Workspace::formations(const Game& game) {
    return formations_.try_emplace(&game, game, folder_.filePath("formations"), preferences_.settings()).first->second;
}

std::vector<SaveSlot> Workspace::takeLeftGames() const {
    std::vector<SaveSlot> left = SaveSlot::takeAllWithGames(folder_);
    // Where locks cannot be written, our own slot looks free too.
    std::erase_if(left, [this](const SaveSlot& slot) { return slot.gamePath() == runningGamePath(); });
    return left;
}

void Workspace::saveRunningGame(const MatchRecord& record) {
    writeBytesInFolder(slot_.claimGamePath(), matchBytes(record));
}

QString Workspace::setRunningGameAside() const {
    QString path = folder_.filePath(stamped("unreadable") + ".zqm");
    if (QFile file(runningGamePath()); !file.rename(path)) {
        throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
    }
    return path;
}

QString Workspace::retire(const MatchRecord& record, bool scored) {
    const bool isUnplayed = record.match.tree.mainLine() == std::vector{Move::abandon()};
    QString path = isUnplayed ? QString() : matches_.add(record).path;
    losingMoves_.learnFrom(record);
    if (scored) {
        scoreboard_.count(record);
    }
    deleteFile(slot_.claimGamePath());
    return path;
}

} // namespace zhanqi
