#pragma once

#include "views/game/narrator.h"

namespace zhanqi::gomoku {

const Narrator& narrator();

} // namespace zhanqi::gomoku
