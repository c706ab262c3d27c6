#pragma once

#include "core/formats/losses.h"
#include "core/library/library.h"

namespace zhanqi {

struct ExportReport {
    int written = 0;
    /// Games that could not be read, or that the format cannot hold.
    std::vector<FileProblem> problems;
    /// What a foreign format left out of any of the others.
    Losses losses;
};

/// Writes the games and their tags into one file, whole or not at all. Throws Refusal or Cancelled.
ExportReport exportMatches(const Library& library, const QStringList& paths, const QString& target,
                           const Progress& progress = {});

} // namespace zhanqi
