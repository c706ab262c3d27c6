#pragma once

#include "core/game/start.h"

#include <QString>

/// Positions on the clipboard. They go by the standard rules, under which the fewest lines end early. Both throw
/// Refusal.
namespace zhanqi::gomoku {

/// Its stones as moves.
QString positionAsText(Start position);
/// The end of an SGF, or of move text on a board of that size.
Start positionFromText(const QString& text, int size);

} // namespace zhanqi::gomoku
