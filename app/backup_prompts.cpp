#include "app/backup_prompts.h"

#include "core/backup/backup.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

FileType backupType() {
    return {Tr::tr("Zhanqi backup"), {"*.zqb"}};
}

/// False if it is cancelled, or after saying why it failed.
bool runAndReport(QWidget* parent, const QString& path, const std::array<QString, 3>& doingDoneFailed,
                  const std::function<std::vector<FileProblem>(const Progress&)>& work) {
    std::vector<FileProblem> remarks;
    bool isDone = false;
    const auto run = [&](const Progress& progress) { remarks = work(progress); };
    if (!attempt(parent, doingDoneFailed[2], path,
                 [&] { isDone = runWithProgress(parent, doingDoneFailed[0], run); }) ||
        !isDone) {
        return false;
    }
    listProblems(parent, doingDoneFailed[1], remarks);
    return true;
}

} // namespace

void backUpInteractively(QWidget* parent, Workspace& workspace) {
    const QString target = askSavePath(parent, "zhanqi-" + QDate::currentDate().toString(Qt::ISODate), {backupType()});
    if (target.isEmpty()) {
        return;
    }
    workspace.preferences().settings().sync();
    runAndReport(parent, target,
                 {Tr::tr("Saving…"),
                  Tr::tr("Your games, tags, formations, ratings, scores, puzzles and settings are in the backup."),
                  Tr::tr("The backup could not be made.")},
                 [&](const Progress& progress) { return backUp(workspace.profiles().root(), target, progress); });
}

bool restoreInteractively(QWidget* parent, Workspace& workspace, QString backup) {
    if (backup.isEmpty()) {
        backup = askOpenPaths(parent, backupType(), false).value(0);
    } else if (!confirm(parent, Tr::tr("Add the games and settings from this backup? Nothing is overwritten."),
                        Tr::tr("Restore"))) {
        return false;
    }
    workspace.preferences().settings().sync();
    return !backup.isEmpty() &&
           runAndReport(
               parent, backup,
               {Tr::tr("Reading the file…"), Tr::tr("The backup is restored. Zhanqi will now reopen."),
                Tr::tr("The backup could not be restored.")},
               [&](const Progress& progress) { return restore(backup, workspace.profiles().root(), progress); });
}

} // namespace zhanqi
