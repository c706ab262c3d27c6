#pragma once

#include "core/game/game.h"

/// Questions about the small positions of Game::sketch, for illustrating the rules.
namespace zhanqi {

/// What comes of the last of these moves; nothing if the referee refuses it.
std::optional<Ply> tryInSketch(const Game& game, const std::string& rules, const std::vector<SeenPiece>& pieces,
                               const std::vector<Move>& moves);

} // namespace zhanqi
