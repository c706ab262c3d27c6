#pragma once

#include "app/cli/arguments.h"
#include "core/record/records.h"

/// Both throw Failure.
namespace zhanqi::cli {

/// From --rules, --size and --encoding.
ReadOptions readOptions(const Arguments& arguments);
/// The file, cut to --ply. Damage beyond the cut does not matter.
Document load(const QString& path, const Arguments& arguments, const Console& console);

} // namespace zhanqi::cli
