#pragma once

#include "core/game/move_tree.h"
#include "core/game/snapshot.h"
#include "views/board/board_art.h"

/// What is drawn on top of a board of stones.
namespace zhanqi {

/// A cross on each foul point, and the rows of a win, of a foul that was played, or of the foul on `explained`.
void paintFoulsAndRows(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, Point explained);
/// Labels, over a dot on each point where the match goes on.
void paintNotes(QPainter& painter, const BoardArt& art, const std::vector<Label>& labels,
                const std::vector<Point>& continuations);
/// Legible on either stone and on the bare board.
void paintMarkup(QPainter& painter, const BoardArt& art, const std::vector<Markup>& markup);
void paintLastStone(QPainter& painter, const BoardArt& art, Point point);

} // namespace zhanqi
