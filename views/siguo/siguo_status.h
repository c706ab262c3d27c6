#pragma once

#include "views/game/status_text.h"

namespace zhanqi::siguo {

const StatusText& status();

} // namespace zhanqi::siguo
