#include "core/backup/shared_games.h"

#include "core/formats/files.h"
#include "core/library/index_file.h"
#include "core/library/index_update.h"
#include "core/library/stored_collection.h"

namespace zhanqi {
namespace {

using Renaming = QMap<QString, GameCopy>;

QStringList filesOfKind(const QDir& folder, const QString& subfolder, const QString& pattern) {
    QStringList names = QDir(folder.filePath(subfolder)).entryList({pattern}, QDir::Files);
    std::ranges::transform(names, names.begin(), [&](const QString& name) { return subfolder + '/' + name; });
    return names;
}

void renameInCollections(const QDir& folder, const Renaming& renaming) {
    for (const QString& file : renaming.isEmpty() ? QStringList() : filesOfKind(folder, "collections", "*.zqc")) {
        StoredCollection collection(folder, file);
        bool isConcerned = false;
        collection.forEach(
            [&](const StoredCollection::Line& line) { isConcerned |= renaming.contains(line.copy.path); });
        if (isConcerned) {
            collection.rewrite({}, renaming);
        }
    }
}

/// Pairs each of the backup's games that we lack by its path with one of ours that the backup lacks by its.
class Matcher {
public:
    Matcher(const QDir& backup, Database& index) : backup_(backup), index_(index) {
        for (const QString& path : filesOfKind(backup, "matches", "*.zqm")) {
            taken_ += path;
        }
        forEachLine([&](const StoredCollection::Line& line) { taken_ += line.copy.path; });
    }

    void forEachLine(const std::function<void(const StoredCollection::Line&)>& take) const {
        for (const QString& file : filesOfKind(backup_, "collections", "*.zqc")) {
            StoredCollection(backup_, file).forEach(take);
        }
    }

    std::optional<GameCopy> pair(const QString& path, const std::function<Source()>& read) {
        if (index_.value("SELECT 1 FROM paths CROSS JOIN copies ON game = paths.id WHERE path = ?", {path}).isValid()) {
            return std::nullopt;
        }
        std::optional<IndexEntry> entry;
        try {
            entry = importedEntryOf(read());
        } catch (const Refusal&) {
            return std::nullopt;
        }
        for (const SameGame& same : findSameGames(index_, *entry)) {
            if (!taken_.contains(same.place.path)) {
                taken_ += same.place.path;
                return same.place;
            }
        }
        return std::nullopt;
    }

private:
    QDir backup_;
    Database& index_;
    QSet<QString> taken_;
};

} // namespace

QMap<QString, QString> unifySharedGames(const QDir& unpackedBackup, const Library& ours) {
    if (!ours.folder().exists("matches") && !ours.folder().exists("collections")) {
        return {};
    }
    Renaming theirs;
    withIndex(ours.folder(), IndexUse::Writing, [&](Database& index) {
        updateIndex(ours, index, {});
        index.inTransaction({}, [&] {
            theirs.clear();
            Matcher matcher(unpackedBackup, index);
            Renaming own;
            TagsByGame tags = ours.tags().byGame();
            TagsByGame carried;
            for (const QString& path : filesOfKind(unpackedBackup, "matches", "*.zqm")) {
                // If ours has a file too, it has edits or is a second filing, and stays a game of its own.
                if (const auto same = matcher.pair(path, [&] { return readSource(unpackedBackup.filePath(path)); });
                    same && !ours.folder().exists(same->path)) {
                    own[same->path] = {path, same->rank};
                    carried[path] = tags.value(same->path);
                }
            }
            matcher.forEachLine([&](const StoredCollection::Line& line) {
                if (const QString& path = line.copy.path;
                    !path.isEmpty() && !theirs.contains(path) &&
                    !(path.startsWith("matches/") && unpackedBackup.exists(path))) {
                    if (const auto same = matcher.pair(path, [&] { return sourceOfLine(line.match); })) {
                        theirs[path] = *same;
                    }
                }
            });
            ours.tags().add(carried);
            renameInCollections(ours.folder(), own);
        });
    });
    renameInCollections(unpackedBackup, theirs);
    QMap<QString, QString> paths;
    for (const auto& [before, after] : theirs.asKeyValueRange()) {
        paths[before] = after.path;
    }
    return paths;
}

} // namespace zhanqi
