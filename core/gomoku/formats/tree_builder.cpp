#include "core/gomoku/formats/tree_builder.h"

namespace zhanqi::gomoku {
namespace {

/// Entries that place no stone share the bit of a point in the wall.
int bitOf(const Move& move) {
    return move.to == kNoPoint ? 0 : move.to;
}

} // namespace

TreeBuilder::TreeBuilder(MatchRecord& record) : record_(record) {
    // Only the game checks the names of the rules and the opening.
    record.game().begin(record.match.start);
    levels_.push_back({MoveTree::kRoot, GomokuPosition(record.match.start)});
}

/// A position is worked out only when a move hangs from it, which spares every leaf.
TreeBuilder::Level& TreeBuilder::levelOf(Node node) {
    const MoveTree& tree = record_.match.tree;
    const std::size_t depth = tree.depth(node);
    if (levels_.size() == depth) {
        levels_.push_back(levels_.back());
    }
    Level& level = levels_[depth];
    if (level.node == node) {
        return level;
    }
    level.node = node;
    level.position = levels_[depth - 1].position;
    level.position.play(tree.move(node));
    level.played.reset();
    level.lastChild = MoveTree::kNone;
    // A move that the file has given before has children already.
    for (Node child = tree.firstChild(node); child != MoveTree::kNone; child = tree.nextSibling(child)) {
        level.played.set(bitOf(tree.move(child)));
        level.lastChild = child;
    }
    return level;
}

void TreeBuilder::overlookFoul(Node node) {
    const std::optional<UnclaimedFoul> foul = levelOf(node).position.foulToClaim();
    if (!foul || node != record_.match.tree.lineEnd()) {
        return;
    }
    std::vector<UnclaimedFoul> fouls = unclaimedFoulsOf(record_.match.start);
    fouls.push_back(*foul);
    setUnclaimedFouls(record_.match.start, fouls);
    levels_.erase(levels_.begin() + record_.match.tree.depth(node), levels_.end());
    for (Level& level : levels_) {
        level.position.overlook(*foul);
    }
}

void TreeBuilder::giveResult(Node end, Seat winner) {
    if (end != MoveTree::kNone && winner != White) {
        overlookFoul(end);
    }
    if (end != MoveTree::kNone && levelOf(end).position.turn() != kNoSeat) {
        play(end, winner == kNoSeat ? Move::draw() : Move::leave(1 - winner));
    }
}

TreeBuilder::Node TreeBuilder::play(Node parent, const Move& move, Seat colour) {
    if (parent == MoveTree::kNone) {
        return MoveTree::kNone;
    }
    overlookFoul(parent);
    Level& before = levelOf(parent);
    const Seat turn = before.position.turn();
    const bool isOutOfTurn = colour != kNoSeat && turn != kNoSeat && colour != turn;
    if (const auto objection = isOutOfTurn ? GomokuCode::WrongColour : before.position.objection(move)) {
        return leaveOut(parent, record_.game().moveText(move), *objection);
    }
    MoveTree& tree = record_.match.tree;
    const Node node =
        before.played[bitOf(move)] ? tree.add(parent, move) : tree.addAfter(parent, before.lastChild, move);
    before.played.set(bitOf(move));
    before.lastChild = tree.nextSibling(node) == MoveTree::kNone ? node : before.lastChild;
    return node;
}

TreeBuilder::Node TreeBuilder::leaveOut(Node parent, const std::string& text, const Reason& reason) {
    if (parent == MoveTree::kNone) {
        return MoveTree::kNone;
    }
    if (isOnMainLine_) {
        record_.damage =
            Reason(Code::AtMove, {std::to_string(record_.match.tree.depth(parent) + 1), text}).because(reason);
    } else if (leftOut_++ == 0) {
        firstCause_ = reason;
    }
    return MoveTree::kNone;
}

void TreeBuilder::finish() {
    if (firstCause_) {
        record_.warnings.push_back(
            Reason(GomokuCode::BranchesLeftOut, {std::to_string(leftOut_)}).because(*firstCause_));
    }
}

} // namespace zhanqi::gomoku
