#pragma once

namespace zhanqi::toy {

/// Adds the game, its look and its reasons to their registries. Call it once.
void addToWindow();

} // namespace zhanqi::toy
