#pragma once

#include "core/formats/records.h"

/// A Gomoku game as people type it: its points in playing order, Black first. All throw Refusal.
namespace zhanqi::gomoku {

/// A bad move after the first sets the record's damage instead.
MatchRecord parseMoveText(const QByteArray& bytes, const ReadOptions& options = {});
QByteArray moveTextBytes(const MatchRecord& record);

/// The main line's stones and passes as they would be played on an empty board, which takes set-up stones that
/// alternate, Black first.
std::vector<Move> lineFromEmptyBoard(const Match& match);

} // namespace zhanqi::gomoku
