#pragma once

#include "views/game/narrator.h"

namespace zhanqi::siguo {

const Narrator& narrator();

} // namespace zhanqi::siguo
