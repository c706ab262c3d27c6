#include "core/game/move_tree.h"

#include "core/game/reason.h"

namespace zhanqi {

MoveTree::PackedMove MoveTree::pack(const Move& move) {
    return {static_cast<std::int8_t>(move.type), static_cast<std::uint8_t>(move.seat + 1),
            static_cast<std::int16_t>(move.from), static_cast<std::int16_t>(move.to),
            static_cast<std::int16_t>(move.variant)};
}

Move MoveTree::move(Node node) const {
    const PackedMove& packed = nodes_[node].move;
    return {static_cast<Move::Type>(packed.type), packed.from, packed.to, packed.seatPlusOne - 1, packed.variant};
}

MoveTree::Node MoveTree::add(Node parent, const Move& move) {
    const PackedMove packed = pack(move);
    Node last = kNone;
    for (Node child = nodes_[parent].firstChild; child != kNone; child = nodes_[child].nextSibling) {
        if (nodes_[child].move == packed) {
            return child;
        }
        last = child;
    }
    return addAfter(parent, last, move);
}

MoveTree::Node MoveTree::addAfter(Node parent, Node lastChild, const Move& move) {
    if (nodes_.size() > kMaxMoves) {
        throw Refusal(Code::TooManyMoves);
    }
    if (depth(parent) >= kMaxDepth) {
        throw Refusal(Code::LineTooLong);
    }
    const auto added = static_cast<Node>(nodes_.size());
    nodes_.push_back({pack(move), parent, kNone, kNone, depth(parent) + 1});
    (lastChild == kNone ? nodes_[parent].firstChild : nodes_[lastChild].nextSibling) = added;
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

MoveTree::Node MoveTree::nextInPreorder(Node node) const {
    if (firstChild(node) != kNone) {
        return firstChild(node);
    }
    while (node != kRoot && nextSibling(node) == kNone) {
        node = parent(node);
    }
    return nextSibling(node);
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

} // namespace zhanqi
