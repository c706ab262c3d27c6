#pragma once

#include "core/formats/records.h"

/// Text files of one game a line, each line being move text.
namespace zhanqi::gomoku {

/// Whether the first line has several moves, and the lines cannot be one game with a slip in it: two of them begin on
/// the same point, or they share several.
bool holdsGameALine(const QString& text);
/// Games are numbered by their lines, blank ones included, and each record keeps its number as "line".
void visitGameLines(const QString& text, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress = {});
/// Move text from a collection, where moves after the end are common and cost only a warning. Throws Refusal.
MatchRecord parseCollectedMoves(QStringView text, const ReadOptions& options);

} // namespace zhanqi::gomoku
