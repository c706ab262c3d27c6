#pragma once

#include "core/game/snapshot.h"
#include "core/sanguo/field.h"
#include "views/game/board_art.h"

/// What is drawn of a player's dangers and chances.
namespace zhanqi::sanguo {

/// A warning triangle.
void paintWarning(QPainter& painter, QPointF centre, qreal size);
/// For beneath a piece that the first move can strike.
void paintHalo(QPainter& painter, const BoardArt& art, Point point);
/// The warning on a piece that is in danger.
void paintWarningOn(QPainter& painter, const BoardArt& art, Point point);
/// Around a piece that the player can take.
void paintSight(QPainter& painter, QPointF centre, qreal radius);
/// Where a piece can go: solid if it is safe there, and otherwise hollow.
void paintStop(QPainter& painter, QPointF centre, qreal radius, bool isSafe);
/// From the piece that can strike to its victim.
void paintLineOfFire(QPainter& painter, const BoardArt& art, Point attacker, Point victim, const QColor& colour);
/// Rider and carrier where they would land.
void paintCarryPreview(QPainter& painter, const BoardArt& art, const Snapshot& snapshot, const Move& move);
/// The lines that lead to an army while it is set up, with a few words on them.
void paintFirstMoveLines(QPainter& painter, const BoardArt& art, const std::vector<Step>& lines);

} // namespace zhanqi::sanguo
