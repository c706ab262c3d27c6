#pragma once

#include "core/game/analysis.h"

#include <QStringList>

namespace zhanqi::gomoku {

/// The depth, score and line that an engine last gave in its messages on the way to `move`. The protocol has no form
/// for them, so this goes by the words that engines use. A line counts only if it begins with the move.
Analysis analysisIn(const QStringList& messages, const Move& move, const Snapshot& position);

} // namespace zhanqi::gomoku
