#pragma once

#include "core/game/move.h"
#include "core/match/tree_notes.h"

#include <span>

namespace zhanqi {

/// The moves of a match with their variations and notes. A node's first child continues its line.
/// Nothing here recurses, and a node keeps its number for the life of the tree.
class MoveTree : public TreeNotes {
    /// A Move in 8 bytes.
    struct PackedMove {
        std::int8_t type;
        std::uint8_t seatPlusOne;
        std::int16_t from;
        std::int16_t to;
        std::int16_t variant;
        bool operator==(const PackedMove&) const = default;
    };

public:
    static constexpr Node kRoot = 0;
    static constexpr Node kNone = -1;
    static constexpr std::size_t kMaxMoves = 20'000'000;
    static constexpr int kMaxDepth = 100'000;

    /// The child of `parent` with this move, added last if it is new. Throws Refusal past a limit.
    Node add(Node parent, const Move& move);
    /// As add, in constant time, for a caller who knows that the move is new and which child is the last (or kNone).
    Node addAfter(Node parent, Node lastChild, const Move& move);
    /// Cuts off the node and all that follows it.
    void remove(Node node);
    /// Keeps all that follows it. Requires a move that no sibling has.
    void setMove(Node node, const Move& move) { edit(node).move = pack(move); }
    /// Makes the line through the node the main line.
    void promote(Node node);
    /// Takes every move and note to other points, even in what is cut off. No Change records it.
    void mapPoints(const std::function<Point(Point)>& image);

    /// What some edits did to the moves and notes, so that they can be taken back.
    class Change {
    public:
        int movesMade() const { return pastNewNodes_ - notes_.firstNewNode; }

    private:
        friend MoveTree;

        struct Links {
            Node node;
            Node firstChild;
            Node nextSibling;
            PackedMove move;
        };

        Journal notes_;
        Node pastNewNodes_ = 0;
        std::vector<Links> links_;
    };

    /// Runs the edits, and adds them to the change. If they throw, all of it is taken back.
    void record(Change& change, const std::function<void()>& edits);
    /// Takes the change back, or makes it again if it is taken back. Any later change must be taken back first, unless
    /// one of the two touches only notes and the other only moves.
    void revert(Change& change);

    /// The node after those moves, or kNone.
    Node find(std::span<const Move> line) const;
    Move move(Node node) const;
    Node parent(Node node) const { return nodes_[node].parent; }
    int depth(Node node) const { return nodes_[node].depth; }
    /// These three give kNone where there is none.
    Node firstChild(Node node) const { return nodes_[node].firstChild; }
    Node nextSibling(Node node) const { return nodes_[node].nextSibling; }
    Node nextInPreorder(Node node) const;
    std::vector<Node> children(Node node) const;
    /// The last node reached by following first children.
    Node lineEnd(Node node = kRoot) const;
    /// From the first move to `node`; the root is not included.
    std::vector<Node> path(Node node) const;
    std::vector<Move> movesTo(Node node) const;
    std::vector<Move> mainLine() const { return movesTo(lineEnd()); }

private:
    struct Entry {
        PackedMove move{};
        Node parent = kNone;
        Node firstChild = kNone;
        Node nextSibling = kNone;
        int depth = 0;
    };

    static PackedMove pack(const Move& move);
    /// For changing its links or its move.
    Entry& edit(Node node);
    void unlink(Node node);

    std::deque<Entry> nodes_{Entry{pack({})}};
    Change* change_ = nullptr;
};

} // namespace zhanqi
