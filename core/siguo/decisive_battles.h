#pragma once

#include "core/game/snapshot.h"

#include <span>

namespace zhanqi::siguo {

/// The numbers of at most five moves, in order: the captures of Flags, and the battles in which the most fell. The
/// snapshot must show every rank.
std::vector<int> decisiveBattles(std::span<const Ply> history, const Snapshot& end);

} // namespace zhanqi::siguo
