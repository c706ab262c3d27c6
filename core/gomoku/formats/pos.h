#pragma once

#include "core/record/records.h"

namespace zhanqi::gomoku {

/// A `.pos`: the number of moves, and then a byte for each. Throws Refusal; a fault after the first move sets the
/// record's damage instead.
MatchRecord parsePos(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace zhanqi::gomoku
