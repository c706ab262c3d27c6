#pragma once

#include "core/game/basics.h"

#include <QPainter>
#include <QPainterPath>

namespace zhanqi::siguo {

struct TileColours {
    QColor block;
    QColor ink;
    /// Behind the emblem in the corner.
    QColor seat;
};

QPainterPath tileOutline();
/// Around the origin. Face up it bears the piece's name in Chinese, and in English its insignia and rank number.
void paintTile(QPainter& painter, const TileColours& colours, const QString& emblem, Kind kind);
void paintCornerEmblem(QPainter& painter, const QString& emblem, const QColor& colour);
/// What a tile says, and the same at its shortest.
QString tileLabel(Kind kind);
QString tileInitial(Kind kind);

} // namespace zhanqi::siguo
