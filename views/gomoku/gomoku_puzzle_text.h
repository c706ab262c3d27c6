#pragma once

#include "views/game/puzzle_text.h"

namespace zhanqi::gomoku {

const PuzzleText& puzzleText();

} // namespace zhanqi::gomoku
