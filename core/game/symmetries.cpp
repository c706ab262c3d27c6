#include "core/game/symmetries.h"

namespace zhanqi {

Move Symmetries::moveImage(const Start& start, int symmetry, Move move) const {
    const auto image = mapping(start, symmetry);
    move.from = image(move.from);
    move.to = image(move.to);
    return move;
}

Transpositions Symmetries::find(const Start& /*start*/, const MoveTree& tree, std::span<const Move> line) const {
    const MoveTree::Node node = tree.find(line);
    if (node == MoveTree::kNone) {
        return {};
    }
    Transpositions found{{{node}}};
    for (const MoveTree::Node child : tree.children(node)) {
        found.moves.push_back(tree.move(child));
    }
    return found;
}

} // namespace zhanqi
