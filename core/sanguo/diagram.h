#pragma once

#include "core/game/snapshot.h"

namespace zhanqi::sanguo {

/// The board as lines of text, each after the name of its first point. A piece is w, s or u for Wei, Shu or Wu, and its
/// letter or '?'. Empty points are '*' in the Plain, 'o' in a pass or camp, and '.' elsewhere.
std::string drawDiagram(const Snapshot& snapshot);

} // namespace zhanqi::sanguo
