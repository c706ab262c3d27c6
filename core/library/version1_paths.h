#pragma once

#include "core/formats/collection_file.h"
#include "core/library/match_tags.h"

#include <QDir>

#include <set>
#include <unordered_map>

namespace zhanqi {

/// A collection of version 1 has no paths in it: a game went by `collections/ID-OFFSET.zqm`, after where its line
/// began. Each game keeps that path for good, so its tags and its edited copy need no change. If the file has been
/// saved again since, those may go by where the line was at first, or by where it is now.
class Version1Paths {
public:
    /// Reads the collection through. Throws Refusal.
    Version1Paths(const QDir& folder, const QString& collection, CollectionReader& reader, const Progress& progress);

    /// Of the line that begins there now.
    QString at(qint64 offset) const { return pathFor(numbers_.at(offset)); }
    /// For the games that have tags under both paths: those under the one that is given up.
    const TagsByGame& strayTags() const { return strayTags_; }
    /// How many games have tags that lead to no line, since lines have been taken out or moved.
    int lostTags() const { return lostTags_; }

private:
    QString pathFor(qint64 number) const { return prefix_ + QString::number(number) + ".zqm"; }
    std::optional<qint64> numberIn(const QString& path) const;
    void adoptEditedCopies(const QDir& folder, const std::set<qint64>& edited, CollectionReader& reader,
                           const Progress& progress);

    QString prefix_;
    /// By the offset of the line.
    std::unordered_map<qint64, qint64> numbers_;
    TagsByGame strayTags_;
    int lostTags_ = 0;
};

} // namespace zhanqi
