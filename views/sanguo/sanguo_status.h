#pragma once

#include "views/game/status_text.h"

namespace zhanqi::sanguo {

const StatusText& status();

} // namespace zhanqi::sanguo
