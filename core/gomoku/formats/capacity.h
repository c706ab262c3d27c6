#pragma once

#include "core/formats/losses.h"

namespace zhanqi::gomoku {

/// What of the match would not read back from a file with this extension. Nothing, unless it is one of Gomoku's
/// formats.
Losses lossesIn(const QString& extension, const MatchRecord& record);

} // namespace zhanqi::gomoku
