#pragma once

#include "core/match/tree_notes.h"
#include "views/board/board_picture.h"
#include "views/game/game_look.h"

namespace zhanqi {

/// A position for paper, with any moves that follow it.
struct PrintedPosition {
    Framing framing;
    Snapshot before;
    /// The moves to be shown, the number of the first, and the position after them.
    std::vector<Move> line;
    int firstNumber = 1;
    Snapshot after = before;
    std::vector<Label> labels;
    std::vector<Markup> markup;
    /// Or else the whole board is needed, since part of it would give an answer away.
    bool mayBeCropped = true;
};

Drawing drawingOf(const GameLook& look, const PrintedPosition& position);

} // namespace zhanqi
