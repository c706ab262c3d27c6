#include "core/game/tree_edit.h"

#include <algorithm>

namespace zhanqi {

MoveTree::Node TreeEdit::applyTo(MoveTree& tree) const {
    MoveTree::Node node = MoveTree::kRoot;
    for (const Move& move : line) {
        node = tree.add(node, move);
    }
    switch (type) {
    case Type::AddLine: break;
    case Type::SetComment: tree.setComment(node, text); break;
    case Type::SetLabel: tree.setLabel(node, {point, text}); break;
    case Type::Promote: tree.promote(node); break;
    case Type::Remove: tree.remove(node); break;
    }
    return node;
}

bool TreeEdit::supersedes(const TreeEdit& before) const {
    if (before.type == Type::AddLine) {
        return std::ranges::mismatch(before.line, line).in1 == before.line.end();
    }
    return before.type == Type::SetComment && type == Type::SetComment && before.line == line;
}

} // namespace zhanqi
