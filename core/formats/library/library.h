#pragma once

#include "core/formats/library/match_tags.h"
#include "core/formats/records.h"

#include <QDir>

namespace zhanqi {

/// The games of a data folder. The person's own are `matches/NAME.zqm`. An import is `collections/ID.zqc`, whose games
/// go by the paths `collections/ID-OFFSET.zqm`; such a file exists only once its game has been edited, and then takes
/// the place of the line at that offset. Every function opens the index for itself, so any thread and any copy of the
/// program may call it. All throw Refusal.
class Library {
public:
    explicit Library(const QDir& dataFolder) : folder_(dataFolder) {}

    const QDir& folder() const { return folder_; }
    MatchTags tags() const { return MatchTags(folder_.filePath("tags.ini")); }
    /// Whether that is where one of its games is saved.
    bool holds(const QString& absolutePath) const;
    Source read(const QString& path) const;
    /// For a game of a collection: its line, whether or not it has been edited.
    Source readAsImported(const QString& path) const;

    /// Brings the index up to date with the files, or builds it anew if it is damaged. A cancel keeps what was done.
    /// Returns the games that cannot be read, which are left where they are.
    std::vector<FileProblem> update(const Progress& progress = {}) const;
    /// Deletes the games for good, and returns those that it could not.
    std::vector<FileProblem> remove(const QStringList& paths, const Progress& progress = {}) const;
    void removeCollection(const QString& collection, const Progress& progress = {}) const;

private:
    QDir folder_;
};

/// Where a game of a collection lies.
struct CollectedGame {
    QString collection;
    qint64 offset = 0;

    /// Nothing for one of the person's own.
    static std::optional<CollectedGame> at(const QString& path);
    QString path() const;
};

/// From the data folder.
QString collectionFile(const QString& collection);

} // namespace zhanqi
