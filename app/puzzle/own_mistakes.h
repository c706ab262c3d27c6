#pragma once

#include "core/library/match_folder.h"
#include "core/puzzle/puzzle.h"

namespace zhanqi {

/// The person's confirmed mistakes in the reviewed games of that folder, the latest game first, each with an id. A game
/// that still holds secrets is left out, and so is a file that cannot be read. Throws Cancelled.
std::vector<Puzzle> ownMistakes(const MatchFolder& folder, const Game& game, const Progress& progress);

} // namespace zhanqi
