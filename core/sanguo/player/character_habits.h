#pragma once

#include "core/game/habit.h"

namespace zhanqi::sanguo {

std::vector<Habit> characterHabits();

} // namespace zhanqi::sanguo
