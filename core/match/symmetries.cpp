#include "core/match/symmetries.h"

#include "core/game/game.h"

namespace zhanqi {

const Symmetries& Game::symmetries() const {
    static const Symmetries none;
    return none;
}

Move Symmetries::moveImage(const Start& start, int symmetry, Move move) const {
    const auto image = mapping(start, symmetry);
    move.from = image(move.from);
    move.to = image(move.to);
    return move;
}

std::vector<Twin> Symmetries::twinsOf(const Start& /*start*/, const MoveTree& tree, std::span<const Move> line) const {
    const MoveTree::Node node = tree.find(line);
    return node == MoveTree::kNone ? std::vector<Twin>() : std::vector{Twin{node}};
}

} // namespace zhanqi
