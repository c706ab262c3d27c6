#pragma once

#include "core/library/import_sources.h"
#include "core/library/library.h"

namespace zhanqi {

/// Every game that was met is in one of the first three. A file that is refused whole counts as one.
struct ImportReport {
    int added = 0;
    int alreadyThere = 0;
    int notRead = 0;
    /// Games that were added all the same.
    int warned = 0;
    /// Why, for the first hundred of each in a file.
    std::vector<FileProblem> problems;
    std::vector<FileProblem> warnings;
    /// See ImportSources.
    int otherFiles = 0;
    bool wasCancelled = false;
    /// The id of the new collection; empty if none was made. See NewCollection::finish.
    QString collection;
};

struct ImportRequest {
    /// Files and folders.
    QStringList sources;
    /// Of the collection. Without one it is named after the first source, or after the folder of several.
    QString title;
    /// Of several files, its rules are only for those that do not say theirs.
    ReadOptions options;
    /// Set if filesNeedingRules has just found none, which spares each file a reading.
    bool areRulesChecked = false;
};

/// Makes a collection of every match in or below the sources. It takes nothing from a file that does not say its rules
/// if a result depends on them and the request names none. What was read before a cancel stays, and a crash leaves the
/// library as it was. Throws Refusal if the library cannot be written.
ImportReport importMatches(const Library& library, const ImportRequest& request, const Progress& progress = {});

/// The files in or below the sources from which an import would take nothing for want of rules. Throws Cancelled.
QStringList filesNeedingRules(const QStringList& sources, const Progress& progress = {});

} // namespace zhanqi
