#pragma once

#include "core/game/habit.h"

namespace zhanqi::siguo {

std::vector<Habit> characterHabits();

} // namespace zhanqi::siguo
