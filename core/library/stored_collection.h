#pragma once

#include "core/formats/collection_file.h"
#include "core/library/library_index.h"

#include <QDir>

/// A collection's file inside a data folder. There each match also has the path by which the library knows its game, so
/// that it stays that game however the file is saved again. All throw Refusal.
namespace zhanqi {

QString freshCollectionId();
/// From the data folder.
QString collectionFile(const QString& collection);
/// Of a game that is new to the library.
QString pathOfNewGame(qint64 fingerprint);
/// Takes the JSON of a match that has no path and rank yet.
QByteArray storedLine(const QByteArray& match, const QString& path, int rank);
/// For a match that may have been read from some other library's file.
void dropStoredKeys(MatchRecord& record);

class StoredCollection {
public:
    struct Line {
        /// Its path is empty if it cannot be read and has none.
        GameCopy copy;
        /// Without its path and rank.
        QByteArray match;
    };

    /// `file` is from the data folder.
    StoredCollection(const QDir& folder, const QString& file);

    const QString& title() const { return reader_.name(); }
    void forEach(const std::function<void(const Line&)>& take, const Progress& progress = {});
    /// Throws Code::ChangedElsewhere if something else lies there.
    Source read(const GameCopy& copy);
    /// Overwrites the copy with spaces, which takes no room on a full disk and moves no other.
    void erase(const GameCopy& copy);

    /// Whether it is of version 1, whose lines have no paths, or in UTF-16. It reads the same before as after.
    bool awaitsUpgrade() const { return reader_.version() < kCollectionVersion || reader_.isConverted(); }
    /// Writes it again in the current form, whole or not at all, with these lines added. Each game in `renamed` gets
    /// that path and rank. Nothing may be read after.
    void rewrite(const std::vector<Line>& added = {}, const QMap<QString, GameCopy>& renamed = {},
                 const Progress& progress = {});
    /// Once it has been read through. See Version1Paths::lostTags.
    int lostTags() const { return lostTags_; }

private:
    QDir folder_;
    QFile file_;
    CollectionReader reader_;
    /// Those that version 1 had given to a line under a second path.
    TagsByGame strayTags_;
    int lostTags_ = 0;
};

} // namespace zhanqi
