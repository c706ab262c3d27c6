// The part of ReplayLine that changes the tree.
#include "app/replay/replay_line.h"

namespace zhanqi {

std::vector<Move> ReplayLine::legalPart(std::vector<Move> line) const {
    Referee judge(record().game(), record().match.start);
    while (judge.history().size() < line.size() && !judge.objection(line[judge.history().size()])) {
        judge.play(line[judge.history().size()]);
    }
    line.resize(judge.history().size());
    return line;
}

std::vector<Move> ReplayLine::throughBook(const std::vector<Move>& line) const {
    const Symmetries& symmetries = record().game().symmetries();
    const Start& start = record().match.start;
    std::vector<Move> longest;
    for (const auto& [twin, symmetry] : symmetries.twinsOf(start, tree(), line)) {
        if (isTemporary(twin)) {
            continue;
        }
        std::vector<Move> whole = line;
        for (auto next = tree().firstChild(twin); next != MoveTree::kNone && !isTemporary(next);
             next = tree().firstChild(next)) {
            whole.push_back(symmetries.moveImage(start, symmetry, tree().move(next)));
        }
        longest = whole.size() > longest.size() ? whole : longest;
    }
    return legalPart(longest);
}

void ReplayLine::showTemporary(std::vector<std::vector<Move>> lines, int ply) {
    const std::vector<Move> first = lines.front();
    MoveTree::Node end = MoveTree::kRoot;
    try {
        edits_.setTemporaryLines(std::move(lines));
        end = tree().find(first);
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason());
    }
    emit treeChanged();
    loadLine(tree().lineEnd(end), std::min(ply, tree().depth(end)));
}

void ReplayLine::goToPlace(const std::vector<Move>& place) {
    if (const MoveTree::Node there = tree().find(place); there != MoveTree::kNone) {
        follow(there);
        return;
    }
    const std::vector<Move> booked = throughBook(place);
    showTemporary({booked.empty() ? place : booked}, static_cast<int>(place.size()));
}

std::optional<Reason> ReplayLine::play(const Move& move) {
    if (auto objection = referee().objection(move)) {
        return objection;
    }
    std::vector<Move> line = place();
    line.push_back(move);
    if (tree().find(line) != MoveTree::kNone || !throughBook(line).empty()) {
        goToPlace(line);
    } else {
        apply({{TreeEdit::Type::AddLine, line}}, line);
    }
    return std::nullopt;
}

void ReplayLine::playInstead(Move move) {
    std::vector<Move> line = place();
    line.back() = move;
    goToPlace(legalPart(line));
}

void ReplayLine::tryOut(const std::vector<std::vector<Move>>& lines) {
    std::vector<std::vector<Move>> whole;
    for (const std::vector<Move>& line : lines) {
        std::vector<Move> fromStart = place();
        fromStart.insert(fromStart.end(), line.begin(), line.end());
        whole.push_back(legalPart(std::move(fromStart)));
    }
    if (!whole.empty()) {
        showTemporary(std::move(whole), ply_ + 1);
    }
}

void ReplayLine::editTree(const std::function<void()>& edit, const std::vector<Move>& after) {
    const std::vector<Move> before = place();
    std::optional<Reason> refusal;
    try {
        edit();
    } catch (const Refusal& refused) {
        refusal = refused.reason();
    }
    emit treeChanged();
    goToPlace(refusal ? before : after);
    emit edited();
    if (refusal) {
        emit refused(*refusal);
    }
}

void ReplayLine::apply(const std::vector<TreeEdit>& edits, const std::vector<Move>& after) {
    editTree([&] { edits_.apply(edits, {place(), after}); }, after);
}

/// It leaves the line alone where it can, so that typing is not disturbed.
void ReplayLine::applyToNotes(const TreeEdit& edit) {
    if (isTemporary(tree().find(edit.line))) {
        // A note makes its move permanent, and the rest of a proof should not go for that.
        keepTemporaryLines();
    }
    try {
        edits_.apply({edit}, {place(), place()});
        emit edited();
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason());
    }
}

void ReplayLine::keepTemporaryLines() {
    std::vector<TreeEdit> additions;
    for (const std::vector<Move>& line : edits_.temporaryLines()) {
        additions.push_back({TreeEdit::Type::AddLine, line});
    }
    if (!additions.empty()) {
        apply(additions, place());
    }
}

void ReplayLine::setComment(const QString& text) {
    if (const MoveTree::Node commented = page().commented; text.toStdString() != tree().comment(commented)) {
        applyToNotes({TreeEdit::Type::SetComment, tree().movesTo(commented), text.toStdString()});
    }
}

void ReplayLine::setLabel(Point point, const QString& text) {
    const Symmetries& symmetries = record().game().symmetries();
    const Start& start = record().match.start;
    const auto editAt = [&](const Twin& twin) {
        return TreeEdit{TreeEdit::Type::SetLabel, tree().movesTo(twin.node), text.toStdString(),
                        symmetries.mapping(start, symmetries.inverse(twin.symmetry))(point)};
    };
    // The label that shows there is the one to change. A new one goes to the page's first node.
    std::vector<Twin> twins = page().twins;
    std::ranges::copy(symmetries.twinsOf(start, tree(), place()), std::back_inserter(twins));
    const auto labelled = std::ranges::find_if(twins, [&](const Twin& twin) {
        return std::ranges::count(tree().labels(twin.node), editAt(twin).point, &Label::point) > 0;
    });
    const bool isShown = std::ranges::count(page().labels, point, &Label::point) > 0;
    if (isShown || !text.isEmpty()) {
        applyToNotes(editAt(isShown ? *labelled : twins.front()));
    }
}

void ReplayLine::promoteLine() {
    apply({{TreeEdit::Type::Promote, tree().movesTo(nodes_.back())}}, place());
}

void ReplayLine::removeFromHere() {
    // In a line that is only the image of one in the tree, it is that one which is meant.
    const MoveTree::Node meant = isTemporary(node()) ? page().twins.front().node : node();
    const std::vector<Move> before = tree().movesTo(tree().parent(node()));
    if (isTemporary(meant)) {
        editTree([this] { edits_.setTemporaryLines({}); }, before);
    } else {
        apply({{TreeEdit::Type::Remove, tree().movesTo(meant)}}, before);
    }
}

void ReplayLine::removeVariation() {
    MoveTree::Node first = node();
    while (tree().firstChild(tree().parent(first)) == first) {
        first = tree().parent(first);
    }
    apply({{TreeEdit::Type::Remove, tree().movesTo(first)}}, tree().movesTo(tree().parent(first)));
}

void ReplayLine::turn(Turning turning) {
    const Symmetries& symmetries = record().game().symmetries();
    std::vector<Move> after = place();
    for (Move& move : after) {
        move = symmetries.moveImage(record().match.start, symmetries.symmetryOf(turning).value(), move);
    }
    apply({{.type = TreeEdit::Type::Turn, .number = static_cast<int>(turning)}}, after);
}

void ReplayLine::undo() {
    if (canUndo()) {
        editTree([] {}, edits_.undo());
    }
}

void ReplayLine::redo() {
    if (canRedo()) {
        editTree([] {}, edits_.redo());
    }
}

} // namespace zhanqi
