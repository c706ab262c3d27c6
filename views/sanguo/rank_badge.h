#pragma once

#include "core/sanguo/threats.h"
#include "views/game/board_art.h"

/// What is certain of a hidden piece, from the odds of its ranks.
namespace zhanqi::sanguo {

using PieceOdds = RankOdds::value_type;

/// kHiddenKind unless only one rank is left.
Kind certainKind(const PieceOdds& odds);
/// A few characters, such as "5+" or "<4". Empty if too little is known.
QString badgeText(const PieceOdds& odds);
/// The same in full.
QString certaintyText(const PieceOdds& odds);
/// Around the origin, over the back of a piece: its face if that is certain, or else any badge.
void paintKnown(QPainter& painter, const BoardArt& art, Seat seat, const PieceOdds& odds);

} // namespace zhanqi::sanguo
