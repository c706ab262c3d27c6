#pragma once

#include "app/storage/scoreboard.h"

class QWidget;

namespace zhanqi {

/// The person's results, by game and by the level of the computer enemies.
void showStatistics(QWidget* parent, const Scoreboard& scoreboard);

} // namespace zhanqi
