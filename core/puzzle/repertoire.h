#pragma once

#include "core/game/random.h"
#include "core/puzzle/problems.h"

namespace zhanqi {

/// A puzzle for each line of the tree below `from`, up to that player's last move in it. Where the player has several
/// moves, a line through any but the first begins after it, so that each can be asked for. Throws Refusal if there is
/// no line, or too many.
std::vector<Puzzle> repertoireLines(const Match& match, MoveTree::Node from, Seat player);

/// Any way round that the game has.
Puzzle randomlyTurned(Puzzle line, Random& random);

} // namespace zhanqi
