#pragma once

#include "core/library/match_tags.h"
#include "core/record/records.h"

#include <QDir>

namespace zhanqi {

/// The games of a data folder. Each goes by a path for good. For one of the person's own that is its file,
/// `matches/NAME.zqm`. An import is `collections/ID.zqc`, whose lines name their games' paths, and a game can be in
/// several. The file `collections/NAME.zqm` exists only once that game has been edited, and then stands for its lines.
/// Every function opens the index for itself, so any thread and any copy of the program may call it. All throw Refusal.
class Library {
public:
    explicit Library(const QDir& dataFolder) : folder_(dataFolder) {}

    const QDir& folder() const { return folder_; }
    /// What is changed through this reaches the index with the next update.
    MatchTags tags() const { return MatchTags(folder_.filePath(kTagFile)); }
    /// Whether that is where one of its games is saved.
    bool holds(const QString& absolutePath) const;
    /// Whether that game was played at this computer.
    bool isOwn(const QString& path) const { return path.startsWith("matches/") && folder_.exists(path); }
    Source read(const QString& path) const;

    /// Brings the index up to date with the files, or builds it anew if it is damaged. A cancel keeps what was done.
    /// Returns the games that cannot be read, which are left where they are, and any damage to the tags.
    std::vector<FileProblem> update(const Progress& progress = {}) const;
    /// Puts a game at the end of the collection with that title, which is made if there is none. Returns its path.
    QString add(const MatchRecord& record, const QString& title) const;
    /// Adds some tags to each of the games, and takes others off.
    void changeTags(const QStringList& paths, const QStringList& added, const QStringList& removed,
                    const Progress& progress = {}) const;
    /// Takes the games out of those collections, or out of all if none is named, and returns those that it could not.
    /// A game that is then in none is gone for good, with its edits and tags.
    std::vector<FileProblem> remove(const QStringList& paths, const QStringList& collections = {},
                                    const Progress& progress = {}) const;
    /// Likewise for a whole import.
    void removeCollection(const QString& collection, const Progress& progress = {}) const;

private:
    QDir folder_;
};

/// For a game that is not the person's own: whoever it calls a person may be anyone.
void seatGuests(MatchRecord& record);

} // namespace zhanqi
