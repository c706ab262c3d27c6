#pragma once

#include "core/match/match.h"

namespace zhanqi {

/// Puts another move in a node's place, and keeps all that follows but for its review and any result that can no
/// longer be given. Throws Refusal, which names the move that would then be illegal, and leaves the tree half changed:
/// see MoveTree::record.
void correctMove(Match& match, MoveTree::Node node, const Move& move);

} // namespace zhanqi
