#pragma once

#include "core/puzzle/puzzle.h"
#include "views/print/printed_position.h"

namespace zhanqi {

/// As its solver sees it, and from their side. With its solution, it has the line and the position after that.
PrintedPosition positionOf(const Puzzle& puzzle, bool withSolution = false);
/// A PDF of the puzzles, and then of their answers on pages of their own. Requires puzzles that ask for moves.
QByteArray worksheet(const QString& title, const std::vector<Puzzle>& puzzles);

} // namespace zhanqi
