#pragma once

#include "core/gomoku/search/transposition_table.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// Legal moves, beginning with `first`, as far as the table and forced play tell them, and no more than a decided
/// `score` allows. It leaves the board as it was.
std::vector<Point> principalVariation(ThreatBoard& board, const TranspositionTable& table, Point first, int score);

} // namespace zhanqi::gomoku
