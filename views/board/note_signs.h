#pragma once

#include "core/match/tree_notes.h"
#include "views/game/board_art.h"

/// What is drawn on single points: a match's notes, and the piece placed last.
namespace zhanqi {

/// Around the origin.
QPainterPath outlineOf(Markup::Shape shape);
/// On one line, and no longer than could be read.
QString shownText(const Label& label);

/// Labels, over a dot on each point where the match goes on.
void paintNotes(QPainter& painter, const BoardArt& art, const std::vector<Label>& labels,
                const std::vector<Point>& continuations);
/// Legible on any piece and on the bare board.
void paintMarkup(QPainter& painter, const BoardArt& art, const std::vector<Markup>& markup);
void paintLastPlaced(QPainter& painter, const BoardArt& art, Point point);

} // namespace zhanqi
