#pragma once

#include "core/game/basics.h"

#include <QPainter>

namespace zhanqi::sanguo {

/// The standard of a kingdom's leader, with his family name on it: a pole from `top`, and a cloth that flies from it.
void paintWarBanner(QPainter& painter, QPointF top, qreal poleLength, bool fliesRight, Seat seat, const QColor& colour);

} // namespace zhanqi::sanguo
