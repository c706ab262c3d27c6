#pragma once

#include "app/puzzle/puzzle_session.h"

/// A puzzle in words that fit any game. The rest are each game's PuzzleText.
namespace zhanqi {

QString gradeName(Puzzle::Grade grade);
QString themeName(const Game& game, std::string_view theme);
/// What the solver has to do, in whole sentences.
QString taskText(const Puzzle& puzzle);
/// What has just come of the solver's doing, or the hint that was asked for.
QString puzzleReport(const PuzzleSession& session);

} // namespace zhanqi
