#pragma once

#include "core/game/analysis.h"
#include "views/board/board_art.h"
#include "views/board/board_input.h"

/// What is drawn on a board about moves that are yet to be made.
namespace zhanqi {

/// The mark of a gait on an empty point, or for a shot on its target: a dot, a diamond, a ring or a sight.
void paintGaitMark(QPainter& painter, QPointF centre, Gait gait, qreal radius);
void paintDestination(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Destination& way);
/// Rider and carrier where they would land.
void paintCarryPreview(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Move& move);
void paintMarch(QPainter& painter, const BoardArt& art, Point from, Point goal);
/// Each move with its chance, or the moves to its win or loss; the best stands out.
void paintAppraisals(QPainter& painter, const BoardArt& art, const std::vector<Appraisal>& moves);
void paintCursor(QPainter& painter, const QRectF& piece);
/// Lines of text in the top left corner of `room`.
void paintCaption(QPainter& painter, const QRectF& room, const QString& text);

} // namespace zhanqi
