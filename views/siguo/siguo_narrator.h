#pragma once

#include "views/game/narrator.h"

namespace zhanqi::siguo {

const Narrator& narrator();
/// Whether a Marshal fell.
bool showsFlag(const Ply& ply);

} // namespace zhanqi::siguo
