#pragma once

#include "core/record/records.h"

/// Piskvork's files. All throw Refusal; a bad move after the first sets the record's damage instead.
namespace zhanqi::gomoku {

inline constexpr auto kPsqEncoding = "UTF-8";

MatchRecord parsePsq(const QByteArray& bytes, const ReadOptions& options = {});
/// It has no way to write a pass, so one that is followed by a stone is refused.
QByteArray psqBytes(const MatchRecord& record);
/// A `.rec`, whose name can say who had Black.
MatchRecord parseRec(const Source& source);
/// A line of a tournament's openings, as offsets from the centre. Nothing if it is not of that form.
std::optional<MatchRecord> parseOffsets(const QString& line, const ReadOptions& options);

} // namespace zhanqi::gomoku
