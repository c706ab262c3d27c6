#pragma once

#include "core/record/records.h"

namespace zhanqi::gomoku {

/// Yixin-Board's `.sav`: the size twice, the number of moves, and then a row and a column for each. Throws Refusal; a
/// fault after the first move sets the record's damage instead.
MatchRecord parseSav(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace zhanqi::gomoku
