#include "core/session/workspace.h"

#include "core/formats/game_plugin.h"
#include "core/formats/ini_file.h"
#include "core/storage/rated_games.h"

#include <QFileInfo>

namespace zhanqi {

Workspace::Workspace(const QDir& dataFolder, const QString& profile)
    : profiles_(dataFolder), profile_(profile), folder_(profiles_.folderOf(profile)), savedGames_(folder_),
      damagedSettings_(checkIniFiles(folder_)), preferences_(folder_.filePath("settings.ini")),
      scoreboard_(folder_.filePath("scores.ini")), ratings_(folder_.filePath("ratings.ini"), QSettings::IniFormat),
      experience_(folder_.filePath("regrets.ini"), QSettings::IniFormat), matches_(folder_.filePath("matches")) {}

Workspace::Problems Workspace::takeProblems() {
    Problems problems{!savedGames_.isWritable(), damagedSettings_, savedGames_.setUnreadableAside()};
    std::erase_if(problems.settings, [](const FileProblem& each) { return each.reason.code != Code::SettingsDamaged; });
    // By the copies, since a file may also have been mended during the last run, or by the command line.
    QSettings& settings = preferences_.settings();
    const QStringList copies = QDir(path()).entryList({"unreadable-*.ini"}, QDir::Files);
    const QStringList told = settings.value("reportedFiles").toStringList();
    for (const QString& copy : copies) {
        if (!told.contains(copy)) {
            problems.settings.push_back(
                {folder_.filePath(copy.section('-', 1, 1) + ".ini"), {Code::SettingsRepaired, {copy.toStdString()}}});
            settings.setValue("reportedFiles", copies);
        }
    }
    return problems;
}

int Workspace::levelReached(const Game& game) {
    constexpr int kLeastWins = 2;
    const std::optional<Rating> rating = ratings(game).earned();
    for (int level = kHighestLevel; level >= kLowestLevel; --level) {
        const Tally tally = scoreboard_.tally(game, level, false);
        if ((tally.wins >= kLeastWins && tally.wins >= tally.losses) ||
            (rating && ladderOf(game) != nullptr && rating->value >= ladderOf(game)->ratingOf({level}))) {
            return level;
        }
    }
    return 0;
}

FormationLibrary& Workspace::formations(const Game& game) {
    return formations_.try_emplace(&game, game, folder_.filePath("formations"), preferences_.settings()).first->second;
}

QString Workspace::fileFinishedGame(const MatchRecord& record, bool scored) {
    const bool isUnplayed = record.match.tree.mainLine() == std::vector{Move::abandon()};
    QString path = isUnplayed ? QString() : matches_.add(record);
    pluginOf(record.game()).learn(record, experience_);
    if (scored) {
        scoreboard_.count(record);
    }
    if (scored && record.rated) {
        ratings(record.game()).add(identityOf(record), ratedResultOf(record), QFileInfo(path).fileName());
    }
    if (!isUnplayed) {
        fairPlay_.noteFiled(record);
    }
    savedGames_.forget(record.game());
    return path;
}

} // namespace zhanqi
