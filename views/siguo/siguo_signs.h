#pragma once

#include "core/siguo/deduction/certainties.h"
#include "core/siguo/player/plan.h"
#include "views/game/board_art.h"

/// What is drawn on and beside Siguo's tiles.
namespace zhanqi::siguo {

/// A ring round what was pointed at, crossed if it is to be left alone, and a dotted line along the way there.
void paintPlan(QPainter& painter, const BoardArt& art, const Plan& plan, const QColor& colour);
/// Empty if nothing is certain.
QString badgeText(const Reputation& reputation);
/// What is written on a hidden tile. Either may be empty.
struct TileNotes {
    QString mark;
    bool isDisproved = false;
    QString badge;
};
/// They share its face, and its emblem moves to the corner. Every other sign keeps to a corner of its own.
void paintTileNotes(QPainter& painter, const TileNotes& notes, const QString& emblem, const QColor& colour);
/// Like those, it paints around the origin.
void paintExposure(QPainter& painter);

} // namespace zhanqi::siguo
