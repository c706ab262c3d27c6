#include "core/library/match_export.h"

#include "core/formats/collection_file.h"
#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/library/copy_reader.h"
#include "core/library/index_file.h"
#include "core/library/index_update.h"
#include "core/registry.h"

namespace zhanqi {
namespace {

ExportReport writeMatches(CopyReader& reader, const TagsByGame& tags, const QStringList& paths, const QString& target,
                          const Progress& progress) {
    const bool isOwn = extensionOf(target) == "zqc";
    ExportReport report;
    QSaveFile file(target);
    openOrRefuse(file, QIODevice::WriteOnly);
    writeOrRefuse(file, isOwn ? collectionHeader(QFileInfo(target).completeBaseName()) : QByteArray());
    for (qsizetype at = 0; at < paths.size(); ++at) {
        progress.reach(at, paths.size());
        QByteArray bytes;
        try {
            MatchRecord record = parseMatch(reader.read(paths[at]));
            record.tags = tags.value(paths[at]);
            if (record.damage) {
                throw Refusal(*record.damage);
            }
            bytes = isOwn ? collectionLine(matchBytes(record)) : writtenBytes(target, record);
            std::ranges::copy_if(lossesInWriting(target, record), std::back_inserter(report.losses),
                                 [&](AnyEnum loss) { return std::ranges::count(report.losses, loss) == 0; });
            ++report.written;
        } catch (const Refusal& refusal) {
            if (isIndexFault(refusal.reason())) {
                throw;
            }
            report.problems.push_back(
                {target, Reason(Code::InGame, {std::to_string(at + 1)}).because(refusal.reason())});
        }
        writeOrRefuse(file, bytes);
        if (!isOwn && file.pos() > kMaxFileBytes) {
            throw Refusal(Code::TooLargeToWrite);
        }
    }
    if (report.written == 0 && !report.problems.empty()) {
        throw Refusal(report.problems.front().reason);
    }
    commitOrRefuse(file);
    return report;
}

} // namespace

ExportReport exportMatches(const Library& library, const QStringList& paths, const QString& target,
                           const Progress& progress) {
    QStringList writable;
    for (const Game* game : allGames()) {
        writable += collectionExtensions(game);
    }
    writable.removeDuplicates();
    if (!writable.contains(extensionOf(target))) {
        throw Refusal(Code::CannotWriteFormat, {'.' + writable.join(", .").toStdString()});
    }
    ExportReport report;
    withIndex(library.folder(), IndexUse::Writing, [&](Database& index) {
        updateIndex(library, index, {.stop = progress.stop});
        CopyReader reader(library.folder(), index);
        report = writeMatches(reader, library.tags().byGame(), paths, target, progress);
    });
    return report;
}

} // namespace zhanqi
