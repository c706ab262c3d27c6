#include "core/match/correction.h"

namespace zhanqi {
namespace {

/// A sibling with that move gives way if it is no more than a try.
void makeRoomFor(MoveTree& tree, MoveTree::Node node, const Move& move) {
    for (const MoveTree::Node sibling : tree.children(tree.parent(node))) {
        if (sibling == node || tree.move(sibling) != move) {
            continue;
        }
        if (tree.firstChild(sibling) != MoveTree::kNone || !tree.comment(sibling).empty() ||
            !tree.labels(sibling).empty() || !tree.markup(sibling).empty()) {
            throw Refusal(Code::AlreadyAVariation);
        }
        tree.remove(sibling);
    }
}

} // namespace

void correctMove(Match& match, MoveTree::Node node, const Move& move) {
    MoveTree& tree = match.tree;
    const Game& game = *match.game;
    if (node == MoveTree::kRoot) {
        throw Refusal(Code::NotAMove);
    }
    makeRoomFor(tree, node, move);
    tree.setMove(node, move);
    std::vector<std::pair<MoveTree::Node, std::unique_ptr<Position>>> pending;
    pending.emplace_back(node, game.begin(match.start));
    for (const Move& earlier : tree.movesTo(tree.parent(node))) {
        pending.back().second->play(earlier);
    }
    std::vector<MoveTree::Node> changed;
    while (!pending.empty()) {
        const auto [next, position] = std::move(pending.back());
        pending.pop_back();
        if (const std::optional<Reason> objection = position->objection(tree.move(next))) {
            if (!tree.move(next).givesUp() || tree.firstChild(next) != MoveTree::kNone) {
                const std::string number = std::to_string(game.moveCount(tree.movesTo(next)));
                throw Refusal(Reason(Code::AtMove, {number, game.moveText(tree.move(next))}).because(*objection));
            }
            tree.appendComment(tree.parent(next), std::string(tree.comment(next)));
            tree.remove(next);
            continue;
        }
        position->play(tree.move(next));
        changed.push_back(next);
        for (const MoveTree::Node child : tree.children(next)) {
            pending.emplace_back(child, position->clone());
        }
    }
    for (const MoveTree::Node each : changed) {
        match.review.erase(each);
    }
}

} // namespace zhanqi
