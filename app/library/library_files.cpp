#include "app/library/library_files.h"

#include "core/formats/files.h"
#include "core/formats/library/match_export.h"
#include "dialogs/progress_dialog.h"
#include "dialogs/prompts.h"
#include "views/game/game_look.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

/// Plain lists of moves never say their rules. Empty for other files, and nothing if the user cancels.
std::optional<std::string> askRulesOfLines(QWidget* parent, const QStringList& sources) {
    const auto isLines = [](const QString& path) { return !isCollectionFormat(path) && isCollection(path); };
    if (!std::ranges::all_of(sources, isLines)) {
        return std::string();
    }
    const Game& game = *gameOfFormat(sources.first());
    QStringList names;
    for (const std::string& rules : game.info().rules()) {
        names += lookOf(game).rulesName(rules);
    }
    const int chosen =
        choose(parent, Tr::tr("The file has one game a line. Under which rules were they played?"), names);
    return chosen < 0 ? std::nullopt : std::optional(game.info().rules()[chosen]);
}

} // namespace

std::optional<ImportReport> importInteractively(QWidget* parent, const Library& library, const QStringList& sources) {
    const std::optional<std::string> rules = sources.isEmpty() ? std::nullopt : askRulesOfLines(parent, sources);
    if (!rules) {
        return std::nullopt;
    }
    ImportReport report;
    const auto work = [&](const Progress& progress) {
        report = importMatches(library, {.sources = sources, .options = {.rules = *rules}}, progress);
    };
    const bool ended = trySaving(parent, {}, [&] { runWithProgress(parent, Tr::tr("Importing replays…"), work); });
    return ended ? std::optional(report) : std::nullopt;
}

void tellOfImport(QWidget* parent, const ImportReport& report) {
    QStringList lines{report.wasCancelled ? Tr::tr("The import was cancelled.") : Tr::tr("The import is done."),
                      Tr::tr("Added: %1. Already in the library: %2. Could not be read: %3.")
                          .arg(report.added)
                          .arg(report.alreadyThere)
                          .arg(report.problems.size())};
    if (report.otherFiles > 0) {
        lines += Tr::tr("Files of other kinds, passed over: %1.").arg(report.otherFiles);
    }
    std::vector<FileProblem> remarks = report.problems;
    remarks.insert(remarks.end(), report.warnings.begin(), report.warnings.end());
    listProblems(parent, lines.join('\n'), remarks);
}

void exportInteractively(QWidget* parent, const Library& library, const QStringList& paths, const Game* game) {
    const QMap<QString, QString> titles{
        {"zqc", Tr::tr("Zhanqi collection")}, {"sgf", "SGF"}, {"txt", Tr::tr("One game a line, main lines only")}};
    QList<FileType> types;
    for (const QString& extension : collectionExtensions(game)) {
        types += {titles[extension], {"*." + extension}};
    }
    const QString target = askSavePath(parent, "games", types);
    ExportReport report;
    bool isDone = false;
    const auto work = [&](const Progress& progress) { report = exportMatches(library, paths, target, progress); };
    if (target.isEmpty() ||
        !trySaving(parent, target, [&] { isDone = runWithProgress(parent, Tr::tr("Saving…"), work); }) || !isDone) {
        return;
    }
    listProblems(parent, Tr::tr("%n game(s) exported.", nullptr, report.written), report.problems);
    warnOfLosses(parent, report.losses);
}

} // namespace zhanqi
