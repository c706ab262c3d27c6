#pragma once

#include "core/match/match.h"

#include <functional>

namespace zhanqi {

/// A file's tree, with its nodes numbered so that each comes after its parent. Node 0 is the start.
struct FlatTree {
    /// Negative for a node that hangs from nothing, which is left out.
    std::vector<int> parents;
    /// Throws Refusal for a node that makes no sense.
    std::function<Move(int number)> moveAt;
    /// Told of each node that cannot be played, the main line's first. All below it is left out.
    std::function<void(int number, const Reason& reason)> onFault;
};

/// Adds every move that can be reached legally to the match's tree. Returns the tree's node for each of the file's, or
/// kNone. Throws Refusal for an illegal start and past a limit.
std::vector<MoveTree::Node> growTree(Match& match, const FlatTree& flat);

} // namespace zhanqi
