#pragma once

#include "core/record/records.h"

/// A Gomoku game as people type it: its points in playing order, Black first. All throw Refusal.
namespace zhanqi::gomoku {

/// No game needs more, however it is typed.
inline constexpr qsizetype kLongestMoveText = 1 << 16;

/// A bad move after the first sets the record's damage instead. `winner` stands in for a closing result.
MatchRecord parseMoveText(QStringView text, const ReadOptions& options = {}, std::optional<Seat> winner = std::nullopt);
/// Takes a result such as "1-0" off the end of the text, and returns its winner: kNoSeat for a draw.
std::optional<Seat> takeClosingResult(QString& text);
QByteArray moveTextBytes(const MatchRecord& record);

/// The main line's stones and passes as they would be played on an empty board, which takes set-up stones that
/// alternate, Black first.
std::vector<Move> lineFromEmptyBoard(const Match& match);

} // namespace zhanqi::gomoku
