#pragma once

#include "views/game/game_look.h"

/// What a player can be told of one piece without help from the computer.
namespace zhanqi {

/// Lines of plain text: where it started, where it went and whom it fought. `history` led to `seen`.
QString pieceHistoryText(const GameLook& look, const Snapshot& seen, std::span<const Ply> history, PieceId piece);
/// In full, and as it is drawn on a piece.
QString markName(const GameLook& look, Kind mark);
QString markSign(const BoardArt& art, Kind mark);

} // namespace zhanqi
