#pragma once

#include "core/siguo/deduction/certainties.h"
#include "views/game/board_art.h"

/// What is drawn on and beside Siguo's tiles.
namespace zhanqi::siguo {

/// A star on the winner if it still stands there, and each fallen piece crossed out where it came from.
void paintBattleResult(QPainter& painter, const BoardArt& art, const Ply& ply, const Snapshot& seen);
/// These two paint around the origin.
void paintReputation(QPainter& painter, const Reputation& reputation);
void paintExposure(QPainter& painter);

} // namespace zhanqi::siguo
