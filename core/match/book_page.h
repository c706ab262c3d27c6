#pragma once

#include "core/match/match.h"

namespace zhanqi {

/// All that a tree says of one position, wherever it has it, turned the way that it is shown.
struct BookPage {
    /// Each node once, and first the one that was asked about, if the tree has it.
    std::vector<Twin> twins;
    /// Every move that follows a twin.
    std::vector<Move> moves;
    /// Those that follow a twin, without the mirror images that a symmetrical position adds.
    std::vector<Move> distinctMoves;
    /// Whether there is more to see than the one move that follows the node itself.
    bool branches = false;
    std::vector<Label> labels;
    std::vector<Markup> markup;
    /// The first twin with a comment, or else the first, or else kNone.
    MoveTree::Node commented = MoveTree::kNone;
};

/// After a legal line, which need not be in the tree.
BookPage bookPageAt(const Match& match, std::span<const Move> line);
/// Takes what Symmetries::movesInto found for the page's position.
void addTransposingMoves(BookPage& page, std::span<const Move> moves);

} // namespace zhanqi
