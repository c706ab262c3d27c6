#pragma once

#include "views/replay/studio_context.h"

namespace zhanqi::gomoku {

/// Sets the studio's position for print, and copies or saves it.
void exportDiagram(const StudioContext& studio);

} // namespace zhanqi::gomoku
