#pragma once

#include "core/game/critic.h"

namespace zhanqi::gomoku {

/// It judges every choice of an opening rule, but not the stones before one, which are not meant to be the strongest.
const Critic& critic();

} // namespace zhanqi::gomoku
