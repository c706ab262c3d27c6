#pragma once

#include "core/game/snapshot.h"
#include "views/game/diagram.h"

namespace zhanqi::gomoku {

/// As Renju books have them: flat stones on white, and lines that run on where the board is cut.
Drawing printedDiagram(const Snapshot& snapshot, const DiagramOptions& options);

} // namespace zhanqi::gomoku
