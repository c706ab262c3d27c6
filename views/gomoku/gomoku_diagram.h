#pragma once

#include "core/game/snapshot.h"
#include "core/match/tree_notes.h"
#include "views/board/board_picture.h"
#include "views/print/printed_position.h"

namespace zhanqi::gomoku {

/// How a position is set for print, in black and white.
struct DiagramOptions {
    QString caption;
    /// To the pieces and notes, with a line or two around them.
    bool isCropped = true;
    bool hasCoordinates = true;
    /// Pieces are numbered from this move on, and it gets `firstNumber`.
    int firstMove = 1;
    int firstNumber = 1;
    std::vector<Label> labels;
    std::vector<Markup> markup;
};

/// As Renju books have them: flat stones on white, and lines that run on where the board is cut.
Drawing printedDiagram(const Snapshot& snapshot, const DiagramOptions& options);

/// See LookInfo::printedDiagram.
Drawing printedPosition(const PrintedPosition& position);

} // namespace zhanqi::gomoku
