#pragma once

#include "core/puzzle/reading.h"

#include <QString>

namespace zhanqi {

/// The truth, the odds, and the clues behind them. `known` is from before the answer.
QString namingVerdict(const Game& game, const Observation& known, const Reading::Answer& answer);
/// What the move was worth on what was known, what would really have come of it, and what was played in the game.
/// `after` shows any piece that it attacked.
QString moveVerdict(const Game& game, const Observation& known, const ReviewedMove& move, const Ply& tried,
                    const Snapshot& after, const Move& played);

} // namespace zhanqi
