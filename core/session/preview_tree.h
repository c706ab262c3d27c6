#pragma once

#include "core/session/match_document.h"

namespace zhanqi {

/// A document's tree as it is shown: with the lines that are only being looked at laid over it. See MoveTree.
class PreviewTree {
public:
    using Node = MoveTree::Node;

    explicit PreviewTree(const MatchDocument& document) : document_(document) {}

    /// It has no notes at a previewed node.
    const MoveTree& stored() const { return document_.record().match.tree; }
    static bool isPreviewed(Node node) { return node >= kFirstPreviewed; }
    /// From the start. Empty unless some part of them is not stored.
    const std::vector<std::vector<Move>>& previewedLines() const { return lines_; }
    /// In place of any others. They must go when the stored moves change.
    void preview(std::vector<std::vector<Move>> lines);

    Move move(Node node) const { return isPreviewed(node) ? nodes_[node - kFirstPreviewed].move : stored().move(node); }
    Node parent(Node node) const {
        return isPreviewed(node) ? nodes_[node - kFirstPreviewed].parent : stored().parent(node);
    }
    /// The stored ones first.
    std::vector<Node> children(Node node) const;
    Node find(std::span<const Move> line) const;
    Node lineEnd(Node node = MoveTree::kRoot) const;
    std::vector<Node> path(Node node) const;
    std::vector<Move> movesTo(Node node) const;

private:
    static constexpr Node kFirstPreviewed = 1 << 30;

    struct Entry {
        Move move;
        Node parent;
    };

    Node childWith(Node node, const Move& wanted) const;

    const MatchDocument& document_;
    std::vector<std::vector<Move>> lines_;
    std::vector<Entry> nodes_;
    std::map<Node, std::vector<Node>> children_;
};

} // namespace zhanqi
