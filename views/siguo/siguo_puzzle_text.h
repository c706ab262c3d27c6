#pragma once

#include "views/game/puzzle_text.h"

namespace zhanqi::siguo {

const PuzzleText& puzzleText();

} // namespace zhanqi::siguo
