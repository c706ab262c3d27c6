#pragma once

#include "core/formats/records.h"

/// Text files of one game a line, each line being move text.
namespace zhanqi::gomoku {

/// Whether the first line has several moves, and two lines begin on the same point, as no one game's can.
bool holdsGameALine(const QString& text);
/// Games are numbered by their lines, blank ones included. Each record keeps its number as "line", so that two people
/// who fell into the same trap stay two games.
void visitGameLines(const QString& text, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress = {});
/// Move text from a collection, where moves after the end are common and cost only a warning. Throws Refusal.
MatchRecord parseCollectedMoves(QStringView text, const ReadOptions& options);

} // namespace zhanqi::gomoku
