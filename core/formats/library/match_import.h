#pragma once

#include "core/formats/library/library.h"

namespace zhanqi {

/// Every game that was met is in one of the first three.
struct ImportReport {
    int added = 0;
    int alreadyThere = 0;
    std::vector<FileProblem> problems;
    /// About games that were added all the same.
    std::vector<FileProblem> warnings;
    /// Files in the folders whose names say that they hold no match.
    int otherFiles = 0;
    bool wasCancelled = false;
    /// The id of the new collection; empty if nothing was added.
    QString collection;
};

struct ImportRequest {
    /// Files and folders.
    QStringList sources;
    /// Of the collection. Without one it is named after the first source, or after the folder of several.
    QString title;
    ReadOptions options;
};

/// Makes a collection of every match in or below the sources that the library lacks. What was read before a cancel
/// stays, and a crash leaves the library as it was. Throws Refusal if the library cannot be written.
ImportReport importMatches(const Library& library, const ImportRequest& request, const Progress& progress = {});

/// Whether it is one of the `._NAME` files that macOS leaves beside those that it copies.
bool isAppleDouble(const QString& path);

} // namespace zhanqi
