#include "core/session/replay_editor.h"

namespace zhanqi {

std::optional<Reason> ReplayEditor::play(const Move& move) {
    if (auto objection = line_.objection(move)) {
        return objection;
    }
    ReplayLine::Line next = line_.place();
    next.push_back(move);
    if (tree().find(next) != MoveTree::kNone || !line_.continuedByBook(next).empty()) {
        line_.goToPlace(next);
    } else {
        apply({{TreeEdit::Type::AddLine, next}}, next);
    }
    return std::nullopt;
}

std::vector<TreeEdit> ReplayEditor::additionsOfPreview() const {
    std::vector<TreeEdit> additions;
    for (const ReplayLine::Line& previewed : tree().previewedLines()) {
        additions.push_back({TreeEdit::Type::AddLine, previewed});
    }
    return additions;
}

void ReplayEditor::apply(const std::vector<TreeEdit>& edits, const ReplayLine::Line& after) {
    try {
        if (!edits.empty()) {
            document_.apply(edits, {line_.place(), after});
        }
    } catch (const Refusal& refusal) {
        emit refused(refusal.reason());
    }
}

void ReplayEditor::applyToNotes(MoveTree::Node node, TreeEdit edit) {
    std::vector<TreeEdit> edits = PreviewTree::isPreviewed(node) ? additionsOfPreview() : std::vector<TreeEdit>();
    edit.line = tree().movesTo(node);
    edits.push_back(std::move(edit));
    apply(edits, line_.place());
}

void ReplayEditor::setComment(const QString& text) {
    if (const MoveTree::Node node = line_.page().commented; text.toStdString() != tree().stored().comment(node)) {
        applyToNotes(node, {.type = TreeEdit::Type::SetComment, .text = text.toStdString()});
    }
}

void ReplayEditor::setLabel(Point point, const QString& text) {
    const Symmetries& symmetries = line_.game().symmetries();
    const auto pointIn = [&](const Twin& twin) {
        return symmetries.mapping(start(), symmetries.inverse(twin.symmetry))(point);
    };
    // The label that shows there is the one to change. A new one goes to the page's first node.
    const BookPage page = line_.page();
    std::vector<Twin> twins = page.twins.empty() ? std::vector{Twin{line_.node()}} : page.twins;
    std::ranges::copy(symmetries.twinsOf(start(), tree().stored(), line_.place()), std::back_inserter(twins));
    const auto labelled = std::ranges::find_if(twins, [&](const Twin& twin) {
        return std::ranges::count(tree().stored().labels(twin.node), pointIn(twin), &Label::point) > 0;
    });
    const bool isShown = std::ranges::count(page.labels, point, &Label::point) > 0;
    if (const Twin twin = isShown ? *labelled : twins.front(); isShown || !text.isEmpty()) {
        applyToNotes(twin.node, {.type = TreeEdit::Type::SetLabel, .text = text.toStdString(), .point = pointIn(twin)});
    }
}

void ReplayEditor::removeFromHere() {
    // In a line that is only the image of one in the tree, it is that one which is meant.
    const std::vector<Twin> twins = line_.page().twins;
    const ReplayLine::Line before = line_.movesTo(line_.ply() - 1);
    if (twins.empty()) {
        line_.showStored(before);
    } else {
        apply({{TreeEdit::Type::Remove, tree().movesTo(twins.front().node)}}, before);
    }
}

void ReplayEditor::removeVariation() {
    int first = line_.ply();
    while (tree().children(line_.nodeAt(first - 1)).front() == line_.nodeAt(first)) {
        --first;
    }
    apply({{TreeEdit::Type::Remove, line_.movesTo(first)}}, line_.movesTo(first - 1));
}

void ReplayEditor::turn(Turning turning) {
    const Symmetries& symmetries = line_.game().symmetries();
    ReplayLine::Line after = line_.place();
    for (Move& move : after) {
        move = symmetries.moveImage(start(), symmetries.symmetryOf(turning).value(), move);
    }
    apply({{.type = TreeEdit::Type::Turn, .number = static_cast<int>(turning)}}, after);
}

} // namespace zhanqi
