#pragma once

#include "core/formats/records.h"

/// The Gomoku formats that hold one line of moves: move text and Piskvork's `.psq`. All throw Refusal; a bad move after
/// the first sets the record's damage instead. Writing needs stones that alternate, Black first.
namespace zhanqi {

MatchRecord parseMoveText(const QByteArray& bytes, const ReadOptions& options = {});
QByteArray moveTextBytes(const MatchRecord& record);

MatchRecord parsePsq(const QByteArray& bytes, const ReadOptions& options = {});
QByteArray psqBytes(const MatchRecord& record);

} // namespace zhanqi
