#pragma once

#include "core/game/game.h"

#include <QString>

/// Results are for scripts, so they read the same in every language.
namespace zhanqi::cli {

QByteArray positionJson(const Game& game, const Snapshot& snapshot);
/// For each point with a hidden piece, the chance of each kind that it can still be.
QByteArray beliefsJson(const Game& game, const Observation& observation);
/// The moves in order, each with its score, its reason and the line that is expected.
QByteArray analysisJson(const Game& game, const Analysis& analysis);
/// The same, a line for each move.
QByteArray analysisText(const Game& game, const Analysis& analysis);

} // namespace zhanqi::cli
