#pragma once

#include "core/formats/records.h"

/// Piskvork's `.psq`. Both throw Refusal.
namespace zhanqi::gomoku {

/// A bad move after the first sets the record's damage instead.
MatchRecord parsePsq(const QByteArray& bytes, const ReadOptions& options = {});
/// It has no way to write a pass, so one that is followed by a stone is refused.
QByteArray psqBytes(const MatchRecord& record);

} // namespace zhanqi::gomoku
