#include "core/session/replay_editor.h"

#include "core/formats/game_plugin.h"

namespace zhanqi {

ReplayEditor::ReplayEditor(MatchDocument& document, ReplayLine& line) : document_(document), line_(line) {
    connect(&line, &ReplayLine::treeChanged, this, [this] { analysed_.reset(); });
    connect(&line, &ReplayLine::moved, this, [this] {
        if (!corrected_.empty() && line_.place() != ReplayLine::Line(corrected_.begin(), corrected_.end() - 1)) {
            corrected_.clear();
        }
    });
}

std::optional<Reason> ReplayEditor::play(const Move& move) {
    if (auto objection = line_.objection(move)) {
        return objection;
    }
    ReplayLine::Line next = line_.place();
    next.push_back(move);
    if (!corrected_.empty() && corrected_ != next) {
        // Even a refusal tells how a battle would have gone.
        document_.disclosure().whole(document_.record());
        apply({{TreeEdit::Type::Correct, corrected_, line_.game().moveText(move)}}, next);
    } else if (tree().find(next) != MoveTree::kNone || !line_.continuedByBook(next).empty()) {
        line_.goToPlace(next);
    } else {
        apply({{TreeEdit::Type::AddLine, next}}, next);
    }
    return std::nullopt;
}

void ReplayEditor::beginCorrection() {
    const ReplayLine::Line wrong = line_.place();
    line_.goTo(line_.ply() - 1);
    corrected_ = wrong;
}

bool ReplayEditor::mayOverlookFoul() const {
    return line_.snapshot().outcome && pluginOf(line_.game()).overlookingFoul(start(), line_.place());
}

void ReplayEditor::previewAnalysis(const std::vector<ReplayLine::Line>& lines, const std::vector<Label>& scores,
                                   const QString& comment) {
    const ReplayLine::Line here = line_.place();
    line_.preview(lines);
    if (line_.ply() > std::ssize(here)) {
        analysed_ = {here, line_.place(), scores, comment.toStdString()};
    }
}

std::vector<TreeEdit> ReplayEditor::notesOfAnalysis() const {
    std::vector<TreeEdit> notes;
    const std::vector<Label> shown = bookPageAt(document_.record().match, analysed_->place).labels;
    for (const Label& score : analysed_->scores) {
        if (const auto old = std::ranges::find(shown, score.point, &Label::point);
            old == shown.end() || old->text.ends_with('%')) {
            notes.push_back({TreeEdit::Type::SetLabel, analysed_->place, score.text, score.point});
        }
    }
    const std::string& old = tree().stored().comment(tree().find(analysed_->afterFirst));
    if (old.find(analysed_->comment) == std::string::npos) {
        notes.push_back(
            {TreeEdit::Type::SetComment, analysed_->afterFirst, old + (old.empty() ? "" : "\n") + analysed_->comment});
    }
    return notes;
}

std::vector<TreeEdit> ReplayEditor::additionsOfPreview() const {
    std::vector<TreeEdit> additions;
    for (const ReplayLine::Line& previewed : tree().previewedLines()) {
        additions.push_back({TreeEdit::Type::AddLine, previewed});
    }
    std::ranges::copy(analysed_ ? notesOfAnalysis() : std::vector<TreeEdit>(), std::back_inserter(additions));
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

void ReplayEditor::applyToPoint(TreeEdit edit, bool adds, const std::function<bool(MoveTree::Node, Point)>& hasNote) {
    const Symmetries& symmetries = line_.game().symmetries();
    const auto pointIn = [&, point = edit.point](const Twin& twin) {
        return symmetries.mapping(start(), symmetries.inverse(twin.symmetry))(point);
    };
    const BookPage page = line_.page();
    std::vector<Twin> twins = page.twins.empty() ? std::vector{Twin{line_.node()}} : page.twins;
    std::ranges::copy(symmetries.twinsOf(start(), tree().stored(), line_.place()), std::back_inserter(twins));
    const auto noted = std::ranges::find_if(twins, [&](const Twin& twin) { return hasNote(twin.node, pointIn(twin)); });
    if (const Twin twin = noted != twins.end() ? *noted : twins.front(); noted != twins.end() || adds) {
        edit.point = pointIn(twin);
        applyToNotes(twin.node, edit);
    }
}

void ReplayEditor::setLabel(Point point, const QString& text) {
    const bool isShown = std::ranges::count(line_.page().labels, point, &Label::point) > 0;
    applyToPoint({.type = TreeEdit::Type::SetLabel, .text = text.toStdString(), .point = point}, !text.isEmpty(),
                 [&](MoveTree::Node node, Point there) {
                     return isShown && std::ranges::count(tree().stored().labels(node), there, &Label::point) > 0;
                 });
}

void ReplayEditor::setMarkup(Point point, std::optional<Markup::Shape> shape) {
    const bool isShown = std::ranges::count(line_.page().markup, point, &Markup::point) > 0;
    applyToPoint({.type = TreeEdit::Type::SetMarkup, .point = point, .number = shape ? static_cast<int>(*shape) : -1},
                 shape.has_value(), [&](MoveTree::Node node, Point there) {
                     return isShown && std::ranges::count(tree().stored().markup(node), there, &Markup::point) > 0;
                 });
}

void ReplayEditor::setDetails(const MatchDetails& details) {
    ReplayLine::Line after = line_.place();
    while (!after.empty() && after.back().givesUp()) {
        after.pop_back();
    }
    apply(editsToGive(document_.record(), details), after);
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
