#include "app/storage/workspace.h"

#include "core/formats/files.h"
#include "core/formats/match_json.h"

namespace zhanqi {

Workspace::Workspace(const QDir& folder)
    : folder_(folder), preferences_(folder.filePath("settings.ini")), scoreboard_(folder.filePath("scores.ini")),
      regrets_(folder.filePath("regrets.ini")), matches_(folder.filePath("matches")) {}

FormationLibrary& Workspace::formations(const Game& game) {
    return formations_.try_emplace(&game, game, folder_.filePath("formations"), preferences_.settings()).first->second;
}

void Workspace::saveRunningGame(const MatchRecord& record) const {
    writeBytesInFolder(runningGamePath(), matchBytes(record));
}

QString Workspace::setRunningGameAside() const {
    QString path = folder_.filePath(QDateTime::currentDateTime().toString("'unreadable-'yyyyMMdd-HHmmss-zzz'.zqm'"));
    if (QFile file(runningGamePath()); !file.rename(path)) {
        throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
    }
    return path;
}

void Workspace::retire(const MatchRecord& record, bool scored) {
    if (record.match.tree.mainLine() != std::vector{Move::abandon()}) {
        matches_.add(record);
    }
    regrets_.learnFrom(record);
    if (scored) {
        scoreboard_.count(record);
    }
    deleteFile(runningGamePath());
}

} // namespace zhanqi
