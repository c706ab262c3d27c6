#pragma once

#include "core/game/referee.h"
#include "core/match/move_tree.h"
#include "core/match/symmetries.h"

#include <map>

namespace zhanqi {

/// A start and a tree of legal moves. The result is never stored: the referee derives it.
struct Match {
    const Game* game = nullptr;
    Start start;
    MoveTree tree;
    /// What the computer made of the moves that it has reviewed, by the node that each leads to.
    std::map<MoveTree::Node, ReviewedMove> review;

    Referee refereeAt(MoveTree::Node node) const { return {*game, start, tree.movesTo(node)}; }
    Referee refereeAtEnd() const { return refereeAt(tree.lineEnd()); }

    /// That line alone, without comments or review.
    Match withOnly(std::span<const Move> moves) const {
        Match line{game, start, {}};
        MoveTree::Node last = MoveTree::kRoot;
        for (const Move& move : moves) {
            last = line.tree.add(last, move);
        }
        return line;
    }
};

} // namespace zhanqi
