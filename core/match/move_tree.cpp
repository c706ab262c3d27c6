#include "core/match/move_tree.h"

#include "core/game/reason.h"

#include <algorithm>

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
    (lastChild == kNone ? edit(parent).firstChild : edit(lastChild).nextSibling) = added;
    return added;
}

MoveTree::Entry& MoveTree::edit(Node node) {
    if (change_ != nullptr && node < change_->notes_.firstNewNode) {
        change_->links_.push_back({node, firstChild(node), nextSibling(node), nodes_[node].move});
    }
    return nodes_[node];
}

void MoveTree::unlink(Node node) {
    Node before = kNone;
    for (Node child = firstChild(parent(node)); child != node; child = nextSibling(child)) {
        before = child;
    }
    (before == kNone ? edit(parent(node)).firstChild : edit(before).nextSibling) = nextSibling(node);
}

void MoveTree::remove(Node node) {
    if (node != kRoot) {
        unlink(node);
    }
}

void MoveTree::promote(Node node) {
    for (; node != kRoot; node = parent(node)) {
        unlink(node);
        const Node former = std::exchange(edit(parent(node)).firstChild, node);
        edit(node).nextSibling = former;
    }
}

void MoveTree::mapPoints(const std::function<Point(Point)>& image) {
    for (Entry& entry : nodes_) {
        entry.move.from = static_cast<std::int16_t>(image(entry.move.from));
        entry.move.to = static_cast<std::int16_t>(image(entry.move.to));
    }
    mapNotes(image);
}

void MoveTree::record(Change& change, const std::function<void()>& edits) {
    if (change.pastNewNodes_ == 0) {
        change.notes_ = {static_cast<Node>(nodes_.size()), commentCount()};
    }
    const auto keep = [this](Change* kept) {
        change_ = kept;
        keepJournal(kept != nullptr ? &kept->notes_ : nullptr);
    };
    keep(&change);
    try {
        edits();
    } catch (...) {
        keep(nullptr);
        revert(change);
        throw;
    }
    keep(nullptr);
    change.pastNewNodes_ = static_cast<Node>(nodes_.size());
}

void MoveTree::revert(Change& change) {
    // Swapping leaves in the change what is needed to go the other way, in the other order.
    std::ranges::reverse(change.links_);
    for (Change::Links& links : change.links_) {
        std::swap(nodes_[links.node].firstChild, links.firstChild);
        std::swap(nodes_[links.node].nextSibling, links.nextSibling);
        std::swap(nodes_[links.node].move, links.move);
    }
    revertNotes(change.notes_);
}

MoveTree::Node MoveTree::find(std::span<const Move> line) const {
    Node node = kRoot;
    for (auto step = line.begin(); step != line.end() && node != kNone; ++step) {
        node = firstChild(node);
        while (node != kNone && nodes_[node].move != pack(*step)) {
            node = nextSibling(node);
        }
    }
    return node;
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
