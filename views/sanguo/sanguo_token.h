#pragma once

#include "core/game/basics.h"
#include "views/sanguo/sanguo_look.h"

#include <QPainter>
#include <QPainterPath>

/// A piece of Sanguo, around the origin. Each kingdom's have a shape of their own, as well as a colour.
namespace zhanqi::sanguo {

QPainterPath tokenOutline();
void paintToken(QPainter& painter, Material material, const QColor& colour, Seat seat, Kind kind);
/// One character.
QString tokenInitial(Kind kind);

} // namespace zhanqi::sanguo
