#include "app/open_files.h"

#include "app/file_reader.h"
#include "app/library/library_page.h"
#include "core/formats/bytes.h"
#include "core/formats/files.h"
#include "core/formats/problem_file.h"
#include "core/library/import_sources.h"
#include "dialogs/formation_editor.h"
#include "views/prompts/prompts.h"
#include "views/text/reason_text.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace zhanqi {
namespace {

/// `path` is empty for pasted text.
ReplayPage* showOpened(Navigator& navigator, OpenedFile file, const QString& path) {
    if (const auto* formation = std::get_if<FormationRecord>(&file.document)) {
        // That editor may hold edits of its own, left there to be played or analysed.
        if (FormationEditor* editor = navigator.showEditor(*formation->game); editor->mayLeave()) {
            editor->edit(*formation);
        }
        return nullptr;
    }
    auto& record = std::get<MatchRecord>(file.document);
    if (!record.damage && record.personSeat() != kNoSeat && !record.players[record.personSeat()].guest &&
        !record.match.refereeAtEnd().isOver()) {
        const int answer = navigator.workspace().fairPlay().isRunningAsRated(record)
                               ? 0
                               : choose(&navigator, Tr::tr("You have not finished this game."),
                                        {Tr::tr("Play on"), Tr::tr("Watch the replay")});
        if (answer == 0) {
            navigator.playOf(record.game()).playOn(record);
        }
        if (answer != 1) {
            return nullptr;
        }
    }
    const std::optional<Reason> damage = record.damage;
    const int moves = record.game().moveCount(record.match.tree.mainLine());
    ReplayPage* page = navigator.showReplay({std::move(record), std::move(file.source)}, path);
    if (page != nullptr && damage) {
        complain(&navigator, Tr::tr("The file is damaged. Only the first %1 moves could be read.").arg(moves),
                 path.isEmpty() ? reasonText(*damage) : fileProblemText(QDir::toNativeSeparators(path), *damage));
    }
    return page;
}

/// It joins those of the data folder.
void openProblemSet(Navigator& navigator, const QString& path) {
    ProblemSet set;
    if (tryOpening(&navigator, path, [&] { set = parseProblemSet(readBytes(path)); }) &&
        trySaving(&navigator, {}, [&] { navigator.workspace().problemSets().add(set); })) {
        navigator.showPuzzles(*set.game, PuzzleChoice::ofSet(set));
    }
}

} // namespace

void openPaths(Navigator& navigator, QStringList paths) {
    for (const QString& path : QStringList(paths)) {
        if (extensionOf(path) == kProblemsExtension && paths.removeOne(path)) {
            openProblemSet(navigator, path);
        }
    }
    if (paths.size() == 1 && !QFileInfo(paths.first()).isDir() && !isCollection(paths.first())) {
        openFile(navigator, paths.first());
        return;
    }
    QStringList formations;
    QStringList others;
    for (const QString& path : paths) {
        if (!isAppleDouble(path)) {
            (QDir::match(formationPatterns(), QFileInfo(path).fileName()) ? formations : others) += path;
        }
    }
    if (FormationEditor* editor = formations.isEmpty() ? nullptr : navigator.showEditor(navigator.game())) {
        editor->import(formations);
    }
    if (LibraryPage* library = others.isEmpty() ? nullptr : navigator.showLibrary()) {
        library->import(others);
    }
}

ReplayPage* openFile(Navigator& navigator, const QString& path, const ReadOptions& options, bool askHow) {
    const QDateTime written = QFileInfo(path).lastModified();
    std::optional<OpenedFile> file = readInteractively(&navigator, path, options, askHow);
    ReplayPage* page = nullptr;
    const auto show = [&] {
        // Settling unsaved work may have written this very file.
        if (QFileInfo(path).lastModified() == written ||
            (file = readInteractively(&navigator, path, file->source.options))) {
            navigator.workspace().preferences().noteRecentFile(path);
            page = showOpened(navigator, std::move(*file), path);
        }
    };
    return file && navigator.leave(show) ? page : nullptr;
}

ReplayPage* openFromLibrary(Navigator& navigator, const QString& path) {
    const Library library = navigator.workspace().library();
    ReplayPage* page = nullptr;
    navigator.leave([&] {
        if (std::optional<OpenedFile> file = readFromLibrary(&navigator, library, path)) {
            page = showOpened(navigator, std::move(*file), library.folder().filePath(path));
        }
    });
    return page;
}

void pasteMoves(Navigator& navigator, const Game& game, const TextNotation& notation) {
    const Source source = notation.sourceOfPaste(QGuiApplication::clipboard()->text(),
                                                 navigator.workspace().preferences().choices(game).options);
    const QString failure = Tr::tr("The clipboard holds no %1 moves.").arg(lookOf(game).title());
    if (std::optional<OpenedFile> pasted = readPasted(&navigator, source, failure)) {
        navigator.leave([&] { showOpened(navigator, std::move(*pasted), {}); });
    }
}

} // namespace zhanqi
