#pragma once

#include "app/cli/arguments.h"
#include "core/library/library.h"
#include "core/library/match_filter.h"

namespace zhanqi::cli {

/// That of --data, or else the window's.
Library libraryOf(const Arguments& arguments);
/// Throws Failure.
MatchFilter filterOf(const Arguments& arguments, const Library& library);

} // namespace zhanqi::cli
