#include "core/formats/library/index_update.h"

#include "core/formats/collection_file.h"
#include "core/formats/files.h"
#include "core/formats/library/library_index.h"
#include "core/formats/match_folder.h"
#include "core/formats/match_json.h"

#include <QDirIterator>

#include <numeric>

namespace zhanqi {
namespace {

/// So that a cancel loses little, and another copy of the program does not wait long.
constexpr qsizetype kFilesAtOnce = 300;

/// By the path from the data folder.
using Stamps = QHash<QString, QString>;

Stamps stampsOnDisk(const QDir& folder, const Progress& progress) {
    Stamps stamps;
    for (const auto& [name, patterns] :
         {std::pair<QString, QStringList>("matches", {"*.zqm"}), {"collections", {"*.zqm", "*.zqc"}}}) {
        for (QDirIterator files(folder.filePath(name), patterns, QDir::Files); files.hasNext();) {
            progress.heedStop();
            const QFileInfo file = files.nextFileInfo();
            stamps[name + '/' + file.fileName()] = stampOf(file);
        }
    }
    return stamps;
}

bool isIndexFault(const Refusal& refusal) {
    return refusal.reason().code == Code::IndexDamaged || refusal.reason().code == Code::IndexFailed;
}

class IndexUpdater {
public:
    IndexUpdater(const Library& library, Database& index, const Progress& progress)
        : library_(library), folder_(library.folder()), index_(index), progress_(progress) {}

    std::vector<FileProblem> run() {
        // The index first: a collection that another copy finishes in between is then seen as new, and not as gone.
        Stamps indexed;
        index_.forEachRow("SELECT file, stamp FROM sources", {},
                          [&](const QSqlQuery& row) { indexed[row.value(0).toString()] = row.value(1).toString(); });
        const Stamps onDisk = stampsOnDisk(folder_, progress_);
        QStringList stale;
        for (const auto& [file, stamp] : onDisk.asKeyValueRange()) {
            if (indexed.take(file) != stamp) {
                stale += file;
            }
        }
        stale += indexed.keys();
        stale.sort();
        const auto workOf = [this](const QString& file) {
            return static_cast<double>(QFileInfo(folder_, file).size());
        };
        const double total = std::transform_reduce(stale.cbegin(), stale.cend(), 0.0, std::plus(), workOf);
        double done = 0;
        for (qsizetype first = 0; first < stale.size(); first += kFilesAtOnce) {
            index_.inTransaction(progress_, [&] {
                for (qsizetype at = first; at < std::min(first + kFilesAtOnce, stale.size()); ++at) {
                    const double size = workOf(stale[at]);
                    progress_.reach(done, total);
                    refresh(stale[at],
                            {[&](double share) { progress_.reach(done + share * size, total); }, progress_.stop});
                    done += size;
                }
            });
        }
        reportUnreadableLines();
        // The index of earlier versions.
        QFile::remove(folder_.filePath("matches/index.cache"));
        return problems_;
    }

private:
    void refresh(const QString& path, const Progress& progress) {
        const QFileInfo file(folder_, path);
        const QVariant known = index_.value("SELECT stamp FROM sources WHERE file = ?", {path});
        try {
            if (!file.exists()) {
                dropSource(index_, path);
                restoreLine(path, progress);
            } else if (known != stampOf(file)) {
                extensionOf(path) == "zqc" ? addCollection(path, progress) : addFile(path);
            }
        } catch (const Refusal& refusal) {
            if (isIndexFault(refusal)) {
                throw;
            }
            dropSource(index_, path);
            problems_.push_back({file.filePath(), refusal.reason()});
        }
    }

    /// A collected game whose edited copy is gone is again as it was imported.
    void restoreLine(const QString& path, const Progress& progress) {
        const std::optional<CollectedGame> game = CollectedGame::at(path);
        if (game && folder_.exists(collectionFile(game->collection))) {
            addCollection(collectionFile(game->collection), progress);
        }
    }

    /// So that importing its file again does not add an edited game anew. Nothing if its line is gone.
    std::optional<qint64> fingerprintAsImported(const QString& path) const {
        try {
            return undatedFingerprint(matchBytes(parseMatch(library_.readAsImported(path))));
        } catch (const Refusal&) {
            return std::nullopt;
        }
    }

    void addFile(const QString& path) {
        const QFileInfo file(folder_, path);
        const QString stamp = stampOf(file);
        const std::optional<CollectedGame> game = CollectedGame::at(path);
        const bool isCollected = game && folder_.exists(collectionFile(game->collection));
        const MatchRecord record = readMatch(file.filePath());
        IndexEntry entry = indexEntryOf(record, matchBytes(record), isCollected ? QDateTime() : file.lastModified());
        if (isCollected) {
            entry.fingerprint = fingerprintAsImported(path).value_or(entry.fingerprint);
        }
        SourceWriter writer(index_, path, isCollected ? game->collection : kOwnCollection);
        writer.add(std::move(entry), path);
        writer.finish(stamp);
    }

    void addCollection(const QString& path, const Progress& progress) {
        const QFileInfo info(folder_, path);
        const QString stamp = stampOf(info);
        const QString collection = info.completeBaseName();
        QFile file(info.filePath());
        openOrRefuse(file, QIODevice::ReadOnly);
        SourceWriter writer(index_, path, collection);
        const auto take = [&](const QByteArray& line, qint64 offset) {
            const QString game = CollectedGame{collection, offset}.path();
            std::optional<IndexEntry> entry;
            try {
                const MatchRecord record = parseMatch({game, line});
                entry = indexEntryOf(record, matchBytes(record));
            } catch (const Refusal&) {
                writer.noteUnreadable(game);
            }
            if (entry && !folder_.exists(game)) {
                writer.add(std::move(*entry), game);
            }
        };
        const QString title = readCollection(file, take, progress);
        writer.finish(stamp, title);
    }

    /// The index knows only which lines they are, since a reason is no text that could be stored.
    void reportUnreadableLines() {
        index_.forEachRow("SELECT path FROM unreadable LIMIT 1000", {}, [&](const QSqlQuery& row) {
            const QString path = row.value(0).toString();
            const CollectedGame game = CollectedGame::at(path).value_or(CollectedGame());
            std::optional<Reason> problem;
            try {
                problem = parseMatch(library_.read(path)).damage;
            } catch (const Refusal& refusal) {
                problem = refusal.reason();
            }
            if (problem) {
                problems_.push_back({folder_.filePath(collectionFile(game.collection)), *problem});
            }
        });
    }

    const Library& library_;
    QDir folder_;
    Database& index_;
    const Progress& progress_;
    std::vector<FileProblem> problems_;
};

} // namespace

std::vector<FileProblem> updateIndex(const Library& library, Database& index, const Progress& progress) {
    return IndexUpdater(library, index, progress).run();
}

} // namespace zhanqi
