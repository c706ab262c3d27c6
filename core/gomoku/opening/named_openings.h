#pragma once

#include "core/game/snapshot.h"

namespace zhanqi::gomoku {

/// So many are direct, with the second stone beside the first, and as many indirect.
inline constexpr int kOpeningsOfEachKind = 13;

/// Which of Renju's 26 openings the first three stones make, in any orientation: the direct ones from 0 in their usual
/// order, and then the indirect. Nothing for any other start.
std::optional<int> namedOpeningOf(const Snapshot& snapshot);
/// "d01" to "d13", and "i01" to "i13".
std::string openingCode(int number);

} // namespace zhanqi::gomoku
