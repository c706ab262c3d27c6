#pragma once

#include "views/play/play_context.h"

namespace zhanqi::sanguo {

/// Offers a march when a piece is dropped on a far point, draws it on the board, and has the button that stops it.
QWidget* makeMarchPanel(const PlayContext& context);

} // namespace zhanqi::sanguo
