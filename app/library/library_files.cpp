#include "app/library/library_files.h"

#include "core/formats/files.h"
#include "core/library/match_export.h"
#include "views/game/game_look.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/text/tr.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

/// Empty if no file needs them, and nothing if the user cancels. A list of moves is asked about even if no result
/// depends on them, since its games are filed and shown by their rules.
std::optional<std::string> askRulesOfFiles(QWidget* parent, const QStringList& sources) {
    QStringList files;
    std::ranges::copy_if(sources, std::back_inserter(files), isListOfMoves);
    const auto search = [&](const Progress& progress) { files = filesNeedingRules(sources, progress); };
    if (files.isEmpty() && !runWithProgress(parent, Tr::tr("Reading the file…"), search)) {
        return std::nullopt;
    }
    if (files.isEmpty()) {
        return std::string();
    }
    const Game& game = *gameOfFormat(files.first());
    QStringList names;
    for (const std::string& rules : game.info().rules()) {
        names += lookOf(game).rulesName(rules);
    }
    const QString question = Tr::tr("“%1” does not name its rules. Which rules were its games played under?")
                                 .arg(QFileInfo(files.first()).fileName());
    const bool hasOthers = sources != QStringList{files.first()};
    const int chosen = choose(
        parent,
        hasOthers ? question + "\n\n" + Tr::tr("Your answer applies to every file that does not say.") : question,
        names);
    return chosen < 0 ? std::nullopt : std::optional(game.info().rules()[chosen]);
}

} // namespace

std::optional<ImportReport> importInteractively(QWidget* parent, const Library& library, const QStringList& sources) {
    const std::optional<std::string> rules = sources.isEmpty() ? std::nullopt : askRulesOfFiles(parent, sources);
    if (!rules) {
        return std::nullopt;
    }
    ImportReport report;
    const auto work = [&](const Progress& progress) {
        report = importMatches(library,
                               {.sources = sources,
                                .options = {.rules = *rules, .rulesUse = ReadOptions::RulesUse::WhereUnsaid},
                                .areRulesChecked = rules->empty()},
                               progress);
    };
    const bool ended = trySaving(parent, {}, [&] { runWithProgress(parent, Tr::tr("Importing replays…"), work); });
    return ended ? std::optional(report) : std::nullopt;
}

void tellOfImport(QWidget* parent, const ImportReport& report) {
    QStringList lines{report.wasCancelled ? Tr::tr("The import was cancelled.") : Tr::tr("Import finished."),
                      Tr::tr("Added: %1. Already in the library: %2. Could not be read: %3.")
                          .arg(report.added)
                          .arg(report.alreadyThere)
                          .arg(report.notRead)};
    if (report.otherFiles > 0) {
        lines += Tr::tr("Other files skipped: %1.").arg(report.otherFiles);
    }
    std::vector<FileProblem> remarks = report.problems;
    remarks.insert(remarks.end(), report.warnings.begin(), report.warnings.end());
    listProblems(parent, lines.join('\n'), remarks);
}

void exportInteractively(QWidget* parent, const Library& library, const QStringList& paths, const Game* game) {
    QList<FileType> types;
    for (const QString& extension : collectionExtensions(game)) {
        types +=
            {extension == "zqc" ? Tr::tr("Zhanqi collection") : lookOf(*game).info().fileTypes.at(extension).several(),
             {"*." + extension}};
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
