#pragma once

#include "core/game/game.h"
#include "core/gomoku/stone_set_up.h"

namespace zhanqi::gomoku {

const Game& game();

/// The stones in an order in which they could have been played: the set-up's by turns, and then the moves.
std::vector<SeenPiece> playingOrder(const Snapshot& snapshot);

} // namespace zhanqi::gomoku
