#pragma once

#include "core/match/symmetries.h"

namespace zhanqi::gomoku {

/// See Symmetries::positionsAlong. A key stands for the board's size, its stones and the colour to move.
std::vector<CanonicalPosition> canonicalPositions(const Start& start, std::span<const Move> line);

} // namespace zhanqi::gomoku
