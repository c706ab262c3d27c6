#pragma once

#include "core/library/database.h"
#include "core/library/library.h"

namespace zhanqi {

/// Reads only the files that have changed, and takes no lock if none has. See Library::update.
std::vector<FileProblem> updateIndex(const Library& library, Database& index, const Progress& progress);

} // namespace zhanqi
