#pragma once

#include "views/game/narrator.h"

namespace zhanqi::sanguo {

const Narrator& narrator();

} // namespace zhanqi::sanguo
