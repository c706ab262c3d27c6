#pragma once

#include "core/puzzle/puzzle.h"
#include "views/print/printed_position.h"

namespace zhanqi {

/// As its solver sees it, and from their side.
PrintedPosition positionOf(const Puzzle& puzzle);
/// A PDF of the puzzles, and then of their answers on pages of their own. Requires puzzles that ask for moves.
QByteArray worksheet(const QString& title, const std::vector<Puzzle>& puzzles);

} // namespace zhanqi
