#pragma once

#include "views/replay/replay_board.h"

namespace zhanqi {

/// A row of buttons that choose what a right click puts on the board.
QLayout* makeNoteBar(ReplayBoard& board);

} // namespace zhanqi
