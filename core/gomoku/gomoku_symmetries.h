#pragma once

#include "core/match/symmetries.h"

namespace zhanqi::gomoku {

/// Those of symmetry.h. While an opening rule has more to ask, only the same entries give the same position.
const Symmetries& symmetries();

} // namespace zhanqi::gomoku
