#pragma once

#include "core/game/game.h"
#include "core/gomoku/gomoku_detail.h"

namespace zhanqi::gomoku {

/// The option for how many stones Black has on the board before its first move.
inline constexpr auto kHandicap = "handicap";

/// Those of a start, by colour.
using Stones = std::array<std::vector<Point>, 2>;
Stones stonesOf(const Start& start);
void setStones(Start& start, const Stones& stones);

inline int sizeOf(const Start& start) {
    return start.options.number(kSize);
}

/// With the default rules and opening: the board, the stones and the side to move that the snapshot shows.
Start positionOf(const Snapshot& snapshot);
/// A start's board, stones and first mover.
Formation formationOf(const Start& start);

/// A game begins on an empty board, or from any position. A formation is such a position, whatever the rules.
const SetUp& setUp();

} // namespace zhanqi::gomoku
