#include "core/match/tree_edit.h"

#include "core/match/correction.h"
namespace zhanqi {
namespace {

void mergeNotes(MoveTree& tree, MoveTree::Node node, const MoveTree& other, MoveTree::Node source) {
    if (const std::string& comment = other.comment(source); tree.comment(node).find(comment) == std::string::npos) {
        tree.appendComment(node, comment);
    }
    const std::vector<Label> labels = tree.labels(node);
    for (const Label& label : other.labels(source)) {
        if (std::ranges::count(labels, label.point, &Label::point) == 0) {
            tree.setLabel(node, label);
        }
    }
    for (const Markup& mark : other.markup(source)) {
        tree.addMarkup(node, mark);
    }
    const std::vector<Property> properties = tree.properties(node);
    for (const Property& property : other.properties(source)) {
        if (std::ranges::count(properties, property.name, &Property::name) == 0) {
            tree.addProperty(node, property);
        }
    }
}

} // namespace

MoveTree::Node TreeEdit::applyTo(Match& match) const {
    MoveTree& tree = match.tree;
    MoveTree::Node node = MoveTree::kRoot;
    for (const Move& move : line) {
        node = tree.add(node, move);
    }
    switch (type) {
    case Type::Turn: turnMatch(match, match.game->symmetries().symmetryOf(static_cast<Turning>(number)).value()); break;
    case Type::SetComment: tree.setComment(node, text); break;
    case Type::SetLabel: tree.setLabel(node, {point, text}); break;
    case Type::SetMarkup:
        tree.removeMarkup(node, point);
        if (number >= 0) {
            tree.addMarkup(node, {point, static_cast<Markup::Shape>(number)});
        }
        break;
    case Type::SetProperty:
        tree.setProperty(node, {text.substr(0, text.find(':')), text.substr(text.find(':') + 1)});
        break;
    case Type::Correct: correctMove(match, node, match.game->parseMove(text)); break;
    case Type::Promote: tree.promote(node); break;
    case Type::Remove: tree.remove(node); break;
    default: break;
    }
    return node;
}

bool TreeEdit::supersedes(const TreeEdit& before) const {
    if (before.type == Type::AddLine) {
        return type != Type::Turn && std::ranges::mismatch(before.line, line).in1 == before.line.end();
    }
    return before.type == Type::SetComment && type == Type::SetComment && before.line == line;
}

void turnMatch(Match& match, int symmetry) {
    const Symmetries& symmetries = match.game->symmetries();
    match.tree.mapPoints(symmetries.mapping(match.start, symmetry));
    for (auto& [node, reviewed] : match.review) {
        for (Appraisal* appraisal : {&reviewed.best, &reviewed.played}) {
            appraisal->move = symmetries.moveImage(match.start, symmetry, appraisal->move);
            for (Move& move : appraisal->line) {
                move = symmetries.moveImage(match.start, symmetry, move);
            }
        }
    }
    match.start = symmetries.startImage(match.start, symmetry);
}

void mergeInto(Match& match, const Match& other) {
    if (match.game != other.game || match.start != other.start) {
        throw Refusal(Code::StartsDiffer);
    }
    MoveTree& tree = match.tree;
    std::vector<std::pair<MoveTree::Node, MoveTree::Node>> pending{{MoveTree::kRoot, MoveTree::kRoot}};
    while (!pending.empty()) {
        const auto [node, source] = pending.back();
        pending.pop_back();
        mergeNotes(tree, node, other.tree, source);
        // Below a node that had no moves, none needs to be looked for.
        const bool wasBare = tree.firstChild(node) == MoveTree::kNone;
        MoveTree::Node last = MoveTree::kNone;
        for (const MoveTree::Node child : other.tree.children(source)) {
            const Move move = other.tree.move(child);
            last = wasBare ? tree.addAfter(node, last, move) : tree.add(node, move);
            pending.emplace_back(last, child);
        }
    }
}

} // namespace zhanqi
