#include "core/match/book_page.h"

namespace zhanqi {
namespace {

template <class Item> bool addOnce(std::vector<Item>& items, const Item& item) {
    const bool isNew = std::ranges::find(items, item) == items.end();
    if (isNew) {
        items.push_back(item);
    }
    return isNew;
}

/// A symmetrical position has a node under several symmetries. Only the first brings all of its notes, and the others
/// those that are on its moves, so that a letter in a diagram stays on its one point.
void addTwin(BookPage& page, const Match& match, Twin twin, bool isOwn) {
    const MoveTree& tree = match.tree;
    const auto image = match.game->symmetries().mapping(match.start, twin.symmetry);
    const bool isFirst = std::ranges::count(page.twins, twin.node, &Twin::node) == 0;
    if (isFirst) {
        page.twins.push_back(twin);
    }
    std::vector<Point> played;
    for (const MoveTree::Node child : tree.children(twin.node)) {
        const Move move = tree.move(child);
        if (move.type == Move::Type::Play || (isOwn && isFirst)) {
            const Move shown = match.game->symmetries().moveImage(match.start, twin.symmetry, move);
            played.push_back(move.to);
            addOnce(page.moves, shown);
            if (isFirst) {
                addOnce(page.distinctMoves, shown);
            }
        }
    }
    const auto isShown = [&](Point point) { return isFirst || std::ranges::count(played, point) > 0; };
    for (const Label& label : tree.labels(twin.node)) {
        if (isShown(label.point) && std::ranges::count(page.labels, image(label.point), &Label::point) == 0) {
            page.labels.push_back({image(label.point), label.text});
        }
    }
    for (const Markup& mark : tree.markup(twin.node)) {
        if (isShown(mark.point)) {
            addOnce(page.markup, {image(mark.point), mark.shape});
        }
    }
}

} // namespace

BookPage bookPageAt(const Match& match, std::span<const Move> line) {
    const MoveTree::Node node = match.tree.find(line);
    std::vector<Twin> twins = match.game->symmetries().twinsOf(match.start, match.tree, line);
    std::ranges::stable_sort(twins, {}, [&](const Twin& twin) { return twin.node != node; });
    BookPage page;
    for (const Twin& twin : twins) {
        addTwin(page, match, twin, twin.node == node);
    }
    page.branches = page.distinctMoves.size() > 1 || page.twins.size() > (node == MoveTree::kNone ? 0 : 1);
    page.commented = page.twins.empty() ? node : page.twins.front().node;
    const auto commented =
        std::ranges::find_if(page.twins, [&](const Twin& twin) { return !match.tree.comment(twin.node).empty(); });
    page.commented = commented == page.twins.end() ? page.commented : commented->node;
    return page;
}

void addTransposingMoves(BookPage& page, std::span<const Move> moves) {
    for (const Move& move : moves) {
        page.branches = addOnce(page.moves, move) || page.branches;
    }
}

} // namespace zhanqi
