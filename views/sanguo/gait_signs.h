#pragma once

#include "core/sanguo/sanguo_events.h"
#include "views/game/board_art.h"

namespace zhanqi::sanguo {

/// The mark of a gait on an empty point, or for a shot on its target: a dot, a diamond, a ring or a sight.
void paintGaitMark(QPainter& painter, QPointF centre, Gait gait, qreal radius);
/// The end of a move that is not Plain.
void paintWay(QPainter& painter, const BoardArt& art, const Move& move, Gait gait);
/// Rider and carrier where they would land.
void paintCarryPreview(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Move& move);

} // namespace zhanqi::sanguo
