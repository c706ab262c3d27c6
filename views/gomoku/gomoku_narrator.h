#pragma once

#include "views/game/look_info.h"
#include "views/game/narrator.h"

namespace zhanqi::gomoku {

const Narrator& narrator();
std::map<std::string, GoalWords> goalWords();

} // namespace zhanqi::gomoku
