#pragma once

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/grid.h"

namespace zhanqi::gomoku {

/// The Renju foul that a black stone on this empty point would be, if any.
std::optional<Foul> foulAt(const Grid& grid, Point point);

/// None unless that colour has fouls under the grid's rules.
std::vector<Foul> allFouls(const Grid& grid, Colour colour);

} // namespace zhanqi::gomoku
