#include "app/file_reader.h"

#include "core/formats/files.h"
#include "dialogs/read_options_dialog.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

/// Throws Refusal.
std::optional<OpenedFile> open(QWidget* parent, const std::function<Source()>& load, bool askFirst) {
    Source source;
    FileFindings findings;
    std::optional<Document> document;
    const auto readFirst = [&](const Progress& progress) {
        source = load();
        findings = {gameOfFormat(source.fileName), gameTitles(source, {.stop = progress.stop})};
        try {
            document = parseDocument(source, progress);
        } catch (const Refusal& refusal) {
            // One bad game must not keep the user from the others.
            if (findings.game == nullptr ||
                (findings.titles.size() < 2 && !mayYieldToOptions(*findings.game, refusal.reason()))) {
                throw;
            }
            findings.remarks = {refusal.reason()};
        }
    };
    const QString label = Tr::tr("Reading the file…");
    if (!runWithProgress(parent, label, readFirst)) {
        return std::nullopt;
    }
    if (const auto* record = document ? std::get_if<MatchRecord>(&*document) : nullptr) {
        findings.remarks = record->warnings;
    }
    if (findings.game != nullptr && (askFirst || findings.titles.size() > 1 || !findings.remarks.empty())) {
        const std::optional<ReadOptions> chosen = askReadOptions(parent, findings, source.options);
        if (!chosen) {
            return std::nullopt;
        }
        if (std::exchange(source.options, *chosen) != *chosen) {
            document.reset();
        }
    }
    const auto readAgain = [&](const Progress& progress) { document = parseDocument(source, progress); };
    if (!document && !runWithProgress(parent, label, readAgain)) {
        return std::nullopt;
    }
    // Another of the file's games was chosen, and that one needs its rules.
    if (const auto* record = std::get_if<MatchRecord>(&*document); record != nullptr && record->hasRulesInDoubt()) {
        return open(
            parent, [&] { return source; }, true);
    }
    return OpenedFile{std::move(source), std::move(*document)};
}

std::optional<OpenedFile> openOrComplain(QWidget* parent, const QString& path, const std::function<Source()>& load,
                                         bool askFirst) {
    std::optional<OpenedFile> file;
    tryOpening(parent, path, [&] { file = open(parent, load, askFirst); });
    return file;
}

} // namespace

std::optional<OpenedFile> readInteractively(QWidget* parent, const QString& path, const ReadOptions& options,
                                            bool askFirst) {
    return openOrComplain(
        parent, path, [&] { return readSource(path, options); }, askFirst);
}

std::optional<OpenedFile> readFromLibrary(QWidget* parent, const Library& library, const QString& path) {
    std::optional<OpenedFile> file = openOrComplain(
        parent, library.folder().filePath(path), [&] { return library.read(path); }, false);
    if (auto* record = file ? std::get_if<MatchRecord>(&file->document) : nullptr;
        record != nullptr && !library.isOwn(path)) {
        seatGuests(*record);
    }
    return file;
}

std::optional<OpenedFile> readPasted(QWidget* parent, const Source& pasted, const QString& failure) {
    std::optional<OpenedFile> file;
    const auto load = [&] { return pasted; };
    attempt(parent, failure, {}, [&] { file = open(parent, load, false); });
    return file;
}

} // namespace zhanqi
