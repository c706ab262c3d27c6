#pragma once

#include "core/formats/match_folder.h"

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
};

/// Adds every match in or below the sources. What was added before a cancel stays.
ImportReport importMatches(const MatchFolder& folder, const QStringList& sources, const Progress& progress = {});

/// Whether it is one of the `._NAME` files that macOS leaves beside those that it copies.
bool isAppleDouble(const QString& path);

} // namespace zhanqi
