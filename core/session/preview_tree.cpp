#include "core/session/preview_tree.h"

namespace zhanqi {

void PreviewTree::preview(std::vector<std::vector<Move>> lines) {
    nodes_.clear();
    children_.clear();
    for (const std::vector<Move>& line : lines) {
        Node node = MoveTree::kRoot;
        for (const Move& next : line) {
            if (childWith(node, next) == MoveTree::kNone) {
                children_[node].push_back(kFirstPreviewed + static_cast<Node>(nodes_.size()));
                nodes_.push_back({next, node});
            }
            node = childWith(node, next);
        }
    }
    lines_ = nodes_.empty() ? std::vector<std::vector<Move>>() : std::move(lines);
}

std::vector<PreviewTree::Node> PreviewTree::children(Node node) const {
    std::vector<Node> all = isPreviewed(node) ? std::vector<Node>() : stored().children(node);
    if (const auto previewed = children_.find(node); previewed != children_.end()) {
        all.insert(all.end(), previewed->second.begin(), previewed->second.end());
    }
    return all;
}

PreviewTree::Node PreviewTree::childWith(Node node, const Move& wanted) const {
    const std::vector<Node> all = children(node);
    const auto found = std::ranges::find(all, wanted, [this](Node child) { return move(child); });
    return found == all.end() ? MoveTree::kNone : *found;
}

PreviewTree::Node PreviewTree::find(std::span<const Move> line) const {
    Node node = MoveTree::kRoot;
    for (auto next = line.begin(); next != line.end() && node != MoveTree::kNone; ++next) {
        node = childWith(node, *next);
    }
    return node;
}

PreviewTree::Node PreviewTree::lineEnd(Node node) const {
    node = isPreviewed(node) ? node : stored().lineEnd(node);
    while (children_.contains(node)) {
        node = children_.at(node).front();
    }
    return node;
}

std::vector<PreviewTree::Node> PreviewTree::path(Node node) const {
    std::vector<Node> nodes;
    for (; node != MoveTree::kRoot; node = parent(node)) {
        nodes.push_back(node);
    }
    std::ranges::reverse(nodes);
    return nodes;
}

std::vector<Move> PreviewTree::movesTo(Node node) const {
    std::vector<Move> moves;
    std::ranges::transform(path(node), std::back_inserter(moves), [this](Node each) { return move(each); });
    return moves;
}

} // namespace zhanqi
