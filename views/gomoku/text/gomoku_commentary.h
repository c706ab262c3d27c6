#pragma once

#include "views/text/commentary.h"

namespace zhanqi::gomoku {

const Commentary& commentary();

/// See Narrator::choiceName.
QString choiceName(int variant);

} // namespace zhanqi::gomoku
