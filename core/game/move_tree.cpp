#include "core/game/move_tree.h"

#include "core/game/reason.h"

namespace zhanqi {

MoveTree::Node MoveTree::add(Node parent, const Move& move) {
    Node last = kNone;
    for (Node child = nodes_[parent].firstChild; child != kNone; child = nodes_[child].nextSibling) {
        if (nodes_[child].move == move) {
            return child;
        }
        last = child;
    }
    if (nodes_.size() > kMaxMoves) {
        throw Refusal(Code::TooManyMoves);
    }
    if (depth(parent) >= kMaxDepth) {
        throw Refusal(Code::LineTooLong);
    }
    const auto added = static_cast<Node>(nodes_.size());
    nodes_.push_back({move, parent, kNone, kNone, depth(parent) + 1});
    (last == kNone ? nodes_[parent].firstChild : nodes_[last].nextSibling) = added;
    return added;
}

void MoveTree::unlink(Node node) {
    Node* link = &nodes_[parent(node)].firstChild;
    while (*link != node) {
        link = &nodes_[*link].nextSibling;
    }
    *link = nodes_[node].nextSibling;
}

void MoveTree::remove(Node node) {
    if (node != kRoot) {
        unlink(node);
    }
}

void MoveTree::promote(Node node) {
    for (; node != kRoot; node = parent(node)) {
        unlink(node);
        nodes_[node].nextSibling = std::exchange(nodes_[parent(node)].firstChild, node);
    }
}

std::vector<MoveTree::Node> MoveTree::children(Node node) const {
    std::vector<Node> result;
    for (Node child = nodes_[node].firstChild; child != kNone; child = nodes_[child].nextSibling) {
        result.push_back(child);
    }
    return result;
}

MoveTree::Node MoveTree::lineEnd(Node node) const {
    while (nodes_[node].firstChild != kNone) {
        node = nodes_[node].firstChild;
    }
    return node;
}

std::vector<MoveTree::Node> MoveTree::path(Node node) const {
    std::vector<Node> result(depth(node));
    for (; node != kRoot; node = parent(node)) {
        result[depth(node) - 1] = node;
    }
    return result;
}

std::vector<Move> MoveTree::movesTo(Node node) const {
    std::vector<Move> moves;
    for (const Node step : path(node)) {
        moves.push_back(move(step));
    }
    return moves;
}

std::string MoveTree::comment(Node node) const {
    const auto found = comments_.find(node);
    return found == comments_.end() ? std::string() : found->second;
}

void MoveTree::setComment(Node node, const std::string& text) {
    if (text.empty()) {
        comments_.erase(node);
    } else {
        comments_[node] = text;
    }
}

std::vector<Label> MoveTree::labels(Node node) const {
    const auto found = labels_.find(node);
    return found == labels_.end() ? std::vector<Label>() : found->second;
}

void MoveTree::setLabel(Node node, Label label) {
    std::vector<Label>& labels = labels_[node];
    std::erase_if(labels, [&](const Label& old) { return old.point == label.point; });
    if (!label.text.empty()) {
        labels.push_back(std::move(label));
    }
}

} // namespace zhanqi
