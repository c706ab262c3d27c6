#pragma once

#include "views/play/play_context.h"

namespace zhanqi::siguo {

/// The moments of a finished game, to be looked back on: the armies as they were set up, which are shown first, and the
/// decisive battles.
QWidget* makeBattleStory(const PlayContext& context);

} // namespace zhanqi::siguo
