#pragma once

#include "core/game/habit.h"

namespace zhanqi::gomoku {

std::vector<Habit> characterHabits();

} // namespace zhanqi::gomoku
