#pragma once

#include "views/game/board_art.h"

/// What is drawn on a board about moves that are yet to be made.
namespace zhanqi {

void paintDot(QPainter& painter, QPointF centre, qreal radius);
/// Where a piece can go: a dot on an empty point, or a ring round the piece that stands there.
void paintTarget(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, Point point);
void paintCursor(QPainter& painter, const QRectF& piece);

} // namespace zhanqi
