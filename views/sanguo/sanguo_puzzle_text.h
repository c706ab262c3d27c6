#pragma once

#include "views/game/puzzle_text.h"

namespace zhanqi::sanguo {

const PuzzleText& puzzleText();

} // namespace zhanqi::sanguo
