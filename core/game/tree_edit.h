#pragma once

#include "core/game/move_tree.h"

namespace zhanqi {

/// One change to a move tree. It names its place by the moves that lead there, so it means the same in any reading of
/// the tree, and its size does not depend on the tree's.
struct TreeEdit {
    /// Each first adds whatever is missing of its line, and AddLine does no more.
    enum class Type { AddLine, SetComment, SetLabel, Promote, Remove };

    Type type = Type::AddLine;
    std::vector<Move> line;
    std::string text;
    Point point = kNoPoint;

    /// Requires a legal line, and returns the node at its end. Throws Refusal past a limit.
    MoveTree::Node applyTo(MoveTree& tree) const;
    /// Whether the edit just before this one need not be kept.
    bool supersedes(const TreeEdit& before) const;
};

} // namespace zhanqi
