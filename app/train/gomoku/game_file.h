#pragma once

#include "core/gomoku/grid.h"

#include <iosfwd>

namespace zhanqi::gomoku::train {

/// One move of a self-play game, and what there is to learn from the position before it.
struct TrainingPly {
    Point played = kNoPoint;
    /// kNoPoint where no move was searched for, or every move lost.
    Point best = kNoPoint;
    /// The result that the mover could expect, from 0 to 1.
    std::optional<float> target;
};

/// With Black first. The first two plies have no target.
struct PlayedGame {
    Rules rules = Rules::Freestyle;
    int size = kRenjuSize;
    std::vector<TrainingPly> plies;
};

/// In little-endian 16-bit numbers: the rules plus 256 times any size other than 15, the number of moves, and each
/// move's three fields. Points count along rows from 0, targets are in 10,000ths, and -1 stands for none.
void writeGame(std::ostream& file, const PlayedGame& game);
/// Nothing at the end of the file. Throws std::runtime_error for a damaged game.
std::optional<PlayedGame> readGame(std::istream& file);

} // namespace zhanqi::gomoku::train
