#include "core/match/tree_growth.h"

namespace zhanqi {
namespace {

struct Links {
    int firstChild = 0;
    int nextSibling = 0;
};

std::vector<Links> linksOf(const std::vector<int>& parents) {
    std::vector<Links> links(parents.size());
    for (int number = static_cast<int>(parents.size()) - 1; number > 0; --number) {
        if (parents[number] >= 0) {
            links[number].nextSibling = std::exchange(links[parents[number]].firstChild, number);
        }
    }
    return links;
}

} // namespace

std::vector<MoveTree::Node> growTree(Match& match, const FlatTree& flat) {
    const std::vector<Links> links = linksOf(flat.parents);
    std::vector<MoveTree::Node> nodes(links.size(), MoveTree::kNone);
    nodes[0] = MoveTree::kRoot;

    // Depth first, keeping a position only where a branch is still to come.
    std::vector<std::pair<int, std::unique_ptr<Position>>> pending;
    pending.emplace_back(links[0].firstChild, match.game->begin(match.start));
    while (!pending.empty()) {
        const auto [first, position] = std::move(pending.back());
        pending.pop_back();
        for (int number = first; number != 0; number = links[number].firstChild) {
            if (links[number].nextSibling != 0) {
                pending.emplace_back(links[number].nextSibling, position->clone());
            }
            Move move;
            std::optional<Reason> objection;
            try {
                move = flat.moveAt(number);
                objection = position->objection(move);
            } catch (const Refusal& refusal) {
                objection = refusal.reason();
            }
            if (objection) {
                flat.onFault(number, *objection);
                break;
            }
            position->play(move);
            nodes[number] = match.tree.add(nodes[flat.parents[number]], move);
        }
    }
    return nodes;
}

} // namespace zhanqi
