#pragma once

#include "core/game/analysis.h"
#include "core/gomoku/motive.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// The plainest thing that a stone on an empty point does.
Motive motiveOf(ThreatBoard board, const Appraisal& appraisal);

} // namespace zhanqi::gomoku
