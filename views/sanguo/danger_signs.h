#pragma once

#include "core/sanguo/field.h"
#include "views/game/board_art.h"

/// What is drawn to warn a player.
namespace zhanqi::sanguo {

/// A warning triangle.
void paintWarning(QPainter& painter, QPointF centre, qreal size);
/// For beneath a piece that is in danger.
void paintHalo(QPainter& painter, const BoardArt& art, Point point);
/// From the piece that can strike to its victim, which gets the warning.
void paintLineOfFire(QPainter& painter, const BoardArt& art, Point attacker, Point victim);
/// The lines that lead to an army while it is set up, with a few words on them.
void paintFirstMoveLines(QPainter& painter, const BoardArt& art, const std::vector<Step>& lines);

} // namespace zhanqi::sanguo
