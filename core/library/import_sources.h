#pragma once

#include "core/library/found_files.h"
#include "core/record/records.h"

#include <set>

namespace zhanqi {

/// The files that an import is to read.
struct ImportSources {
    std::set<FoundPath> files;
    /// Folders that cannot be searched, and files that may hold games in a form that we do not read.
    std::vector<FileProblem> problems;
    /// Files in the folders that hold no match, to go by their names.
    int otherFiles = 0;
};

/// Searches the folders among them, following links and entering each once. Throws Cancelled.
ImportSources findImportSources(const QStringList& paths, const Progress& progress);

/// Whether it is one of the `._NAME` files that macOS leaves beside those that it copies.
bool isAppleDouble(const QString& path);

} // namespace zhanqi
