#include "core/library/index_update.h"

#include "core/formats/files.h"
#include "core/formats/ini_file.h"
#include "core/library/copy_reader.h"
#include "core/library/index_file.h"

#include <QDirIterator>

#include <numeric>

namespace zhanqi {
namespace {

/// So that a cancel loses little, and another copy of the program does not wait long.
constexpr qsizetype kFilesAtOnce = 300;

/// By the path from the data folder.
using Stamps = QHash<QString, QString>;

Stamps stampsOnDisk(const QDir& folder, const Progress& progress) {
    Stamps stamps{{kTagFile, stampOf(QFileInfo(folder, kTagFile))}};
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

/// Runs the work, and returns why a file refused it. A fault of the index is passed on.
std::optional<Reason> fileRefusalOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Refusal& refusal) {
        if (isIndexFault(refusal.reason())) {
            throw;
        }
        return refusal.reason();
    }
}

class IndexUpdater {
public:
    IndexUpdater(const Library& library, Database& index, const Progress& progress)
        : library_(library), folder_(library.folder()), index_(index), progress_(progress) {}

    std::vector<FileProblem> run() {
        const QStringList stale = staleFiles();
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
        if (index_.value("SELECT 1 FROM vacant LIMIT 1").isValid()) {
            index_.inTransaction(progress_, [&] { describeVacantGames(); });
        }
        reportUnreadableLines();
        return problems_;
    }

private:
    QStringList staleFiles() {
        // The index first: a collection that another copy finishes in between is then seen as new, and not as gone.
        Stamps indexed;
        index_.forEachRow("SELECT file, iif(awaitsUpgrade, '', stamp) FROM sources", {},
                          [&](const QSqlQuery& row) { indexed[row.value(0).toString()] = row.value(1).toString(); });
        const Stamps onDisk = stampsOnDisk(folder_, progress_);
        QStringList stale;
        for (const auto& [file, stamp] : onDisk.asKeyValueRange()) {
            if (indexed.take(file) != stamp) {
                stale += file;
            }
        }
        stale += indexed.keys();
        // The tags first, since an upgrade goes by them and they may have to be mended. It may add some, too.
        stale.sort();
        return stale.isEmpty() ? stale : QStringList{kTagFile} + stale + QStringList{kTagFile};
    }

    bool isCurrent(const QString& path) {
        return index_.value("SELECT stamp FROM sources WHERE file = ?", {path}) == stampOf(QFileInfo(folder_, path));
    }

    void refresh(const QString& path, const Progress& progress) {
        const std::optional<Reason> problem = fileRefusalOf([&] {
            if (path == kTagFile) {
                refreshTags();
            } else if (!folder_.exists(path)) {
                dropSource(index_, path);
            } else if (extensionOf(path) == "zqc") {
                refreshCollection(path, progress);
            } else if (!isCurrent(path)) {
                addFile(path);
            }
        });
        if (problem) {
            dropSource(index_, path);
            problems_.push_back({folder_.filePath(path), *problem});
        }
    }

    void refreshTags() {
        const QString path = folder_.filePath(kTagFile);
        if (isCurrent(kTagFile) ||
            std::ranges::count(problems_, Reason(Code::SettingsDamaged), &FileProblem::reason) > 0) {
            return;
        }
        const std::optional<Reason> damage = checkIni(path);
        if (damage) {
            problems_.push_back({path, *damage});
        }
        // One that could not be mended is tried again, and told of again.
        const QString stamp = damage == Reason(Code::SettingsDamaged) ? QString() : stampOf(QFileInfo(path));
        index_.execute("DELETE FROM tags");
        index_.execute("DELETE FROM titles");
        writeTags(index_, library_.tags().byGame());
        const QMap<QString, QString> titles = library_.tags().titles();
        for (const auto& [collection, title] : titles.asKeyValueRange()) {
            index_.execute("INSERT INTO titles VALUES (?, ?)", {collection, title});
        }
        SourceWriter(index_, kTagFile, {}).finish(stamp);
    }

    void addFile(const QString& path) {
        const QFileInfo file(folder_, path);
        const QString stamp = stampOf(file);
        const bool isOwn = library_.isOwn(path);
        MatchRecord record = readMatch(file.filePath());
        if (!isOwn) {
            seatGuests(record);
        } else if (!record.shownDate().isKnown()) {
            record.fileDate = MatchDate::ofInstant(file.lastModified());
        }
        IndexEntry entry = indexEntryOf(record);
        SourceWriter writer(index_, path, isOwn ? kOwnCollection : QString());
        writer.add(std::move(entry), {path});
        writer.finish(stamp);
    }

    void refreshCollection(const QString& path, const Progress& progress) {
        if (StoredCollection old(folder_, path); old.awaitsUpgrade()) {
            // On a full or read-only disk it is read as it is, and tried again later.
            fileRefusalOf([&] { old.rewrite({}, {}, {.stop = progress.stop}); });
            if (old.lostTags() > 0) {
                problems_.push_back(
                    {folder_.filePath(path), {Code::TagsLeadNowhere, {std::to_string(old.lostTags())}}});
            }
        }
        if (isCurrent(path)) {
            return;
        }
        const QFileInfo info(folder_, path);
        const QString stamp = stampOf(info);
        StoredCollection collection(folder_, path);
        SourceWriter writer(index_, path, info.completeBaseName());
        const auto take = [&](const StoredCollection::Line& line) {
            if (fileRefusalOf([&] { writer.add(importedEntryOf(sourceOfLine(line.match)), line.copy); })) {
                writer.noteUnreadable(line.copy.offset, line.copy.size);
            }
        };
        collection.forEach(take, progress);
        writer.finish(stamp, collection.title(), collection.awaitsUpgrade());
    }

    /// A game that has lost the copy by which it was described gets the best of those that are left.
    void describeVacantGames() {
        std::map<qint64, std::vector<std::pair<qint64, GameCopy>>> bySource;
        index_.forEachRow("SELECT source, vacant.game, path, max(rank), offset, size FROM vacant CROSS JOIN copies ON "
                          "copies.game = vacant.game JOIN paths ON paths.id = vacant.game "
                          "WHERE vacant.game NOT IN (SELECT id FROM games) GROUP BY vacant.game",
                          {}, [&](const QSqlQuery& row) {
                              bySource[row.value(0).toLongLong()].emplace_back(
                                  row.value(1).toLongLong(),
                                  GameCopy{row.value(2).toString(), row.value(3).toInt(), row.value(4).toLongLong(),
                                           row.value(5).toLongLong()});
                          });
        CopyReader reader(folder_, index_);
        for (const auto& [id, games] : bySource) {
            SourceWriter writer(index_, id);
            for (const auto& game : games) {
                progress_.heedStop();
                const auto describe = [&] {
                    writer.describe(game.first, importedEntryOf(reader.collection(writer.source()).read(game.second)));
                };
                if (fileRefusalOf(describe)) {
                    // It has changed just now, so the next update reads it whole.
                    index_.execute("UPDATE sources SET stamp = '' WHERE id = ?", {id});
                }
            }
            writer.flush();
        }
        index_.execute("DELETE FROM vacant");
    }

    /// The index knows only which lines they are, since a reason is no text that could be stored.
    void reportUnreadableLines() {
        CopyReader reader(folder_, index_);
        const auto report = [&](const QSqlQuery& row) {
            const GameCopy copy{.offset = row.value(2).toLongLong(), .size = row.value(3).toLongLong()};
            if (const auto problem =
                    fileRefusalOf([&] { importedEntryOf(reader.collection(row.value(0).toLongLong()).read(copy)); })) {
                problems_.push_back({folder_.filePath(row.value(1).toString()), *problem});
            }
        };
        index_.forEachRow(
            "SELECT source, file, offset, size FROM unreadable JOIN sources ON sources.id = source LIMIT 1000", {},
            report);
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
