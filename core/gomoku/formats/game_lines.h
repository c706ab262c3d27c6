#pragma once

#include "core/record/records.h"

/// Text files of one game a line, each line being move text.
namespace zhanqi::gomoku {

/// Whether the lines with which a text begins are games, and cannot be one game with a slip in it: two of them begin
/// on the same point, or they share several, or they are links or numbered as games, or moves follow a result.
bool holdsGameALine(const QString& head);
/// Games are numbered by their lines, blank ones included, and each record keeps its number as "line".
void visitGameLines(const QString& text, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress = {});
/// As parseMoveText, for a collection, where moves after the end are common and cost only a warning.
MatchRecord parseCollectedMoves(QStringView text, const ReadOptions& options,
                                std::optional<Seat> winner = std::nullopt);

} // namespace zhanqi::gomoku
