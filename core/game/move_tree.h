#pragma once

#include "core/game/move.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace zhanqi {

/// A few characters shown on a point of a position.
struct Label {
    Point point = kNoPoint;
    std::string text;
    bool operator==(const Label&) const = default;
};

/// The moves of a match with their variations and comments. A node's first child continues its line.
/// Nothing here recurses, and a node keeps its number for the life of the tree.
class MoveTree {
public:
    using Node = int;
    static constexpr Node kRoot = 0;
    static constexpr Node kNone = -1;
    static constexpr std::size_t kMaxMoves = 5'000'000;
    static constexpr int kMaxDepth = 100'000;

    /// The child of `parent` with this move, added last if it is new. Throws Refusal past a limit.
    Node add(Node parent, const Move& move);
    /// Cuts off the node and all that follows it.
    void remove(Node node);
    /// Makes the line through the node the main line.
    void promote(Node node);

    const Move& move(Node node) const { return nodes_[node].move; }
    Node parent(Node node) const { return nodes_[node].parent; }
    int depth(Node node) const { return nodes_[node].depth; }
    std::vector<Node> children(Node node) const;
    /// The last node reached by following first children.
    Node lineEnd(Node node = kRoot) const;
    /// From the first move to `node`; the root is not included.
    std::vector<Node> path(Node node) const;
    std::vector<Move> movesTo(Node node) const;
    std::vector<Move> mainLine() const { return movesTo(lineEnd()); }

    /// UTF-8; empty where there is none.
    std::string comment(Node node) const;
    void setComment(Node node, const std::string& text);
    std::vector<Label> labels(Node node) const;
    /// Replaces any label on that point; an empty text removes it.
    void setLabel(Node node, Label label);

private:
    struct Entry {
        Move move;
        Node parent = kNone;
        Node firstChild = kNone;
        Node nextSibling = kNone;
        int depth = 0;
    };

    void unlink(Node node);

    std::vector<Entry> nodes_{Entry{}};
    std::unordered_map<Node, std::string> comments_;
    std::unordered_map<Node, std::vector<Label>> labels_;
};

} // namespace zhanqi
