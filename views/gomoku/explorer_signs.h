#pragma once

#include "core/gomoku/search/search.h"
#include "core/library/position_explorer.h"
#include "views/board/board_scene.h"

namespace zhanqi::gomoku {

/// A disc on each of the most played moves, with its share of the games, and a tag on each of the book's, with the
/// mover's chance.
void paintExplored(QPainter& painter, const BoardArt& art, const std::vector<ExploredMove>& played,
                   const std::vector<RatedMove>& booked);

} // namespace zhanqi::gomoku
