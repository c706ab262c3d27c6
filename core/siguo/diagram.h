#pragma once

#include "core/game/snapshot.h"

namespace zhanqi::siguo {

/// The board as lines of text. A piece is its seat's initial and its letter, or '?' where it is hidden.
std::string drawDiagram(const Snapshot& snapshot);

} // namespace zhanqi::siguo
