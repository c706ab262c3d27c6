#pragma once

#include "core/record/records.h"

#include <QSettings>

/// The moves with which our computer has lost, so that it does not lose the same game twice.
namespace zhanqi::gomoku {

/// Takes a finished game.
void rememberLosingMoves(const MatchRecord& record, QSettings& memory);
/// The LosingMoves at the end of the main line.
AnyValue recallLosingMoves(const Match& match, const QSettings& memory);

} // namespace zhanqi::gomoku
