#pragma once

#include "views/game/status_text.h"

namespace zhanqi::gomoku {

const StatusText& status();

} // namespace zhanqi::gomoku
