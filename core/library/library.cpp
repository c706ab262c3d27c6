#include "core/library/library.h"

#include "core/formats/bytes.h"
#include "core/formats/match_json.h"
#include "core/library/copy_reader.h"
#include "core/library/index_file.h"
#include "core/library/index_update.h"
#include "core/library/match_search.h"
#include <QRandomGenerator>

#include <set>

namespace zhanqi {
namespace {

/// The tags of games that are gone show nowhere, so a full disk need not keep anything from being deleted.
void forgetTags(const Library& library, const QStringList& paths) {
    try {
        if (!paths.isEmpty() && library.folder().exists(kTagFile)) {
            library.tags().forget(paths);
        }
    } catch (const Refusal&) {
        return;
    }
}

/// Takes games out of collections, and keeps the index in step. Use it inside a transaction.
class Remover {
public:
    Remover(const QDir& folder, Database& index, QStringList collections)
        : folder_(folder), index_(index), collections_(std::move(collections)), reader_(folder, index) {}

    /// Returns whether the game is gone altogether.
    bool remove(const QString& path) {
        std::vector<std::tuple<qint64, qint64, QString, GameCopy>> copies;
        index_.forEachRow("SELECT game, source, collection, offset, size FROM paths JOIN copies ON game = paths.id "
                          "JOIN sources ON sources.id = source WHERE path = ? AND collection != ''",
                          {path}, [&](const QSqlQuery& row) {
                              copies.emplace_back(
                                  row.value(0).toLongLong(), row.value(1).toLongLong(), row.value(2).toString(),
                                  GameCopy{path, 0, row.value(3).toLongLong(), row.value(4).toLongLong()});
                          });
        bool isGone = true;
        for (const auto& [game, source, collection, copy] : copies) {
            if (!collections_.isEmpty() && !collections_.contains(collection)) {
                isGone = false;
            } else if (collection == kOwnCollection && copy.size == 0) {
                removeFile(path);
            } else {
                reader_.collection(source).erase(copy);
                changed_.insert(source);
                dropCopies(index_, game, source);
            }
        }
        if (isGone) {
            removeFile(path);
        }
        return isGone;
    }

    void finish() {
        for (const qint64 source : changed_) {
            const QFileInfo file(folder_, index_.value("SELECT file FROM sources WHERE id = ?", {source}).toString());
            index_.execute("UPDATE sources SET stamp = ? WHERE id = ?", {stampOf(file), source});
        }
    }

private:
    void removeFile(const QString& path) {
        deleteFile(folder_.filePath(path));
        dropSource(index_, path);
    }

    QDir folder_;
    Database& index_;
    QStringList collections_;
    CopyReader reader_;
    std::set<qint64> changed_;
};

} // namespace

void seatGuests(MatchRecord& record) {
    for (Participant& player : record.players) {
        player.guest = player.person;
    }
}

bool Library::holds(const QString& absolutePath) const {
    const QFileInfo parent(QFileInfo(absolutePath).path());
    return !absolutePath.isEmpty() && parent.exists() &&
           (parent == QFileInfo(folder_, "matches") || parent == QFileInfo(folder_, "collections"));
}

Source Library::read(const QString& path) const {
    Source source;
    try {
        withIndex(folder_, IndexUse::Reading, [&](Database& index) { source = CopyReader(folder_, index).read(path); });
    } catch (const Refusal& refusal) {
        withIndex(folder_, IndexUse::Writing, [&](Database& index) {
            if (refusal.reason().code == Code::ChangedElsewhere) {
                // A file can be saved again with the same size and time.
                index.execute("UPDATE sources SET stamp = '' WHERE id IN "
                              "(SELECT source FROM paths JOIN copies ON game = paths.id WHERE path = ?)",
                              {path});
            }
            updateIndex(*this, index, {});
            source = CopyReader(folder_, index).read(path);
        });
    }
    return source;
}

std::vector<FileProblem> Library::update(const Progress& progress) const {
    std::vector<FileProblem> problems;
    withIndex(folder_, IndexUse::Writing, [&](Database& index) { problems = updateIndex(*this, index, progress); });
    return problems;
}

QString Library::add(const MatchRecord& record, const QString& title) const {
    update();
    const std::vector<Collection> all = collectionsOf(*this);
    const auto known = std::ranges::find_if(
        all, [&](const Collection& each) { return each.id != kOwnCollection && each.title == title; });
    const QString file = collectionFile(known != all.end() ? known->id : freshCollectionId());
    // Not by its content, since that may be where the edits to another game are kept.
    QString path = pathOfNewGame(static_cast<qint64>(QRandomGenerator::global()->generate64()));
    const QByteArray match = matchBytes(record);
    withIndex(folder_, IndexUse::Writing, [&](Database& index) {
        index.inTransaction({}, [&] {
            if (folder_.exists(file)) {
                StoredCollection(folder_, file).rewrite({{{path, 0}, match}});
            } else {
                writeBytesInFolder(folder_.filePath(file), collectionHeader(title) + storedLine(match, path, 0));
            }
        });
    });
    return path;
}

void Library::changeTags(const QStringList& paths, const QStringList& added, const QStringList& removed,
                         const Progress& progress) const {
    withIndex(folder_, IndexUse::Writing, [&](Database& index) {
        updateIndex(*this, index, {.stop = progress.stop});
        index.inTransaction(progress, [&] {
            const QString before = stampOf(QFileInfo(folder_, kTagFile));
            writeTags(index, tags().change(paths, added, removed));
            // That spares the next update a reading of the whole file.
            index.execute("UPDATE sources SET stamp = ? WHERE file = ? AND stamp = ?",
                          {stampOf(QFileInfo(folder_, kTagFile)), kTagFile, before});
        });
    });
}

std::vector<FileProblem> Library::remove(const QStringList& paths, const QStringList& collections,
                                         const Progress& progress) const {
    std::vector<FileProblem> problems;
    QStringList gone;
    withIndex(folder_, IndexUse::Writing, [&](Database& index) {
        problems.clear();
        updateIndex(*this, index, {.stop = progress.stop});
        index.inTransaction(progress, [&] {
            Remover remover(folder_, index, collections);
            for (qsizetype at = 0; at < paths.size() && !progress.stop.stop_requested(); ++at) {
                try {
                    if (remover.remove(paths[at])) {
                        gone += paths[at];
                    }
                } catch (const Refusal& refusal) {
                    if (isIndexFault(refusal.reason())) {
                        throw;
                    }
                    problems.push_back({folder_.filePath(paths[at]), refusal.reason()});
                }
                Progress{progress.report}.reach(at, paths.size());
            }
            remover.finish();
            forgetTags(*this, std::exchange(gone, {}));
        });
        updateIndex(*this, index, {});
    });
    return problems;
}

void Library::removeCollection(const QString& collection, const Progress& progress) const {
    withIndex(folder_, IndexUse::Writing, [&](Database& index) {
        updateIndex(*this, index, progress);
        index.inTransaction(progress, [&] {
            QStringList gone;
            index.forEachRow(
                "SELECT path FROM sources JOIN copies ON source = sources.id JOIN paths ON paths.id = game "
                "WHERE file = ? AND NOT EXISTS (SELECT 1 FROM copies AS other JOIN sources AS its ON its.id = "
                "other.source WHERE other.game = copies.game AND its.collection != '' AND its.id != sources.id)",
                {collectionFile(collection)}, [&](const QSqlQuery& row) { gone += row.value(0).toString(); });
            deleteFile(folder_.filePath(collectionFile(collection)));
            for (const QString& path : gone) {
                if (!path.startsWith("matches/")) {
                    deleteFile(folder_.filePath(path));
                }
            }
            forgetTags(*this, gone);
        });
        updateIndex(*this, index, {});
    });
}

} // namespace zhanqi
