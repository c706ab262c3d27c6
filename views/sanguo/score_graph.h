#pragma once

#include "views/play/play_context.h"

namespace zhanqi::sanguo {

/// Once the game is over: each kingdom's score from the first move to the last. A click looks back to that move.
QWidget* makeScoreGraph(const PlayContext& context);

} // namespace zhanqi::sanguo
