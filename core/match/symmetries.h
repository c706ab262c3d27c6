#pragma once

#include "core/game/start.h"
#include "core/match/move_tree.h"

#include <functional>
#include <span>

namespace zhanqi {

enum class Turning { Clockwise, LeftToRight, TopToBottom };

/// A node that has a position, by any order of moves and any way round.
struct Twin {
    MoveTree::Node node;
    /// Takes that node's position to the one that was looked up.
    int symmetry = 0;
};

/// A position, named the same whatever the order of moves and the orientation.
struct CanonicalPosition {
    std::uint64_t key = 0;
    /// A bit for each symmetry that takes the position to the one orientation that stands for them all.
    unsigned symmetries = 1;
};

/// Which of a game's positions are the same. A game numbers its own symmetries, and 0 changes nothing. This base suits
/// one in which only the same moves lead to the same position.
class Symmetries {
public:
    virtual ~Symmetries() = default;

    /// They are numbered from 0.
    virtual int count() const { return 1; }
    /// Nothing if a match cannot be turned that way.
    virtual std::optional<int> symmetryOf(Turning /*turning*/) const { return std::nullopt; }
    virtual int inverse(int symmetry) const { return symmetry; }
    /// Gives each point's image on the board of that start. kNoPoint stays as it is.
    virtual std::function<Point(Point)> mapping(const Start& /*start*/, int /*symmetry*/) const {
        return std::identity();
    }
    virtual Start startImage(const Start& start, int /*symmetry*/) const { return start; }
    Move moveImage(const Start& start, int symmetry, Move move) const;

    /// Looks up the position after a legal line, which need not be in the tree itself. Twins that need no turning come
    /// first, and a symmetrical position has each node several times.
    virtual std::vector<Twin> twinsOf(const Start& start, const MoveTree& tree, std::span<const Move> line) const;
    /// Moves after which that position is in the tree: at least all that follow no twin. It takes far longer.
    virtual std::vector<Move> movesInto(const Start& /*start*/, const MoveTree& /*tree*/,
                                        std::span<const Move> /*line*/) const {
        return {};
    }
    /// One for the start, and one after each entry of a legal line. None in a game whose matches share no positions.
    /// The library's index stores the keys.
    virtual std::vector<CanonicalPosition> positionsAlong(const Start& /*start*/,
                                                          std::span<const Move> /*line*/) const {
        return {};
    }
};

} // namespace zhanqi
