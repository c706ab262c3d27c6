#include "app/replay/edit_history.h"

#include "core/formats/bytes.h"

#include <QScopeGuard>

namespace zhanqi {

EditHistory::EditHistory(EditedMatch match) : match_(std::move(match)), recovered_(match_.edits) {
    if (recovered_.empty()) {
        markSaved();
    }
}

void EditHistory::apply(const std::vector<TreeEdit>& edits, Places places) {
    const auto work = [&] {
        for (const TreeEdit& edit : edits) {
            edit.applyTo(match_.record.match);
        }
    };
    const TreeEdit& first = edits.front();
    const MoveTree::Node node = tree().find(first.line);
    const bool isNote = first.type == TreeEdit::Type::SetComment || first.type == TreeEdit::Type::SetLabel;
    const bool touchesOnlyNotes = isNote && edits.size() == 1 && node != MoveTree::kNone && !isTemporary(node);
    if (!touchesOnlyNotes) {
        setTemporaryLines({});
    }
    const bool typesOn = touchesOnlyNotes && canUndo() && !canRedo() && isModified() &&
                         done_.back().edits.back().type == TreeEdit::Type::SetComment &&
                         first.supersedes(done_.back().edits.back());
    if (typesOn) {
        tree().record(done_.back().change, work);
        done_.back().edits = edits;
        listEdits();
    } else {
        add({edits, std::move(places)}, work);
    }
}

int EditHistory::merge(Source source, const MatchRecord& other, const Line& place) {
    // A draft keeps all the files in one, which must be small enough to be read again.
    qsizetype bytes = match_.source.bytes.size() + source.bytes.size();
    for (const Source& earlier : match_.merged) {
        bytes += earlier.bytes.size();
    }
    if (bytes > kMaxFileBytes) {
        throw Refusal(Code::TooLargeToMerge);
    }
    setTemporaryLines({});
    const TreeEdit edit{.type = TreeEdit::Type::Merge, .number = static_cast<int>(match_.merged.size())};
    add({{edit}, {place, place}}, [&] { mergeInto(match_.record.match, other.match); });
    match_.merged.push_back(std::move(source));
    return done_.back().change.movesMade();
}

void EditHistory::add(Step step, const std::function<void()>& work) {
    tree().record(step.change, work);
    if (savedAt_ > done_.size()) {
        savedAt_.reset();
    }
    undone_.clear();
    done_.push_back(std::move(step));
    listEdits();
}

void EditHistory::revert(Step& step, bool isUndo) {
    setTemporaryLines({});
    tree().revert(step.change);
    if (const TreeEdit& edit = step.edits.front(); edit.type == TreeEdit::Type::Turn) {
        const Symmetries& symmetries = match_.record.game().symmetries();
        const int symmetry = symmetries.symmetryOf(static_cast<Turning>(edit.number)).value();
        turnMatch(match_.record.match, isUndo ? symmetries.inverse(symmetry) : symmetry);
    }
}

EditHistory::Line EditHistory::undo() {
    Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    revert(step, true);
    listEdits();
    return step.places.before;
}

EditHistory::Line EditHistory::redo() {
    Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    revert(step, false);
    listEdits();
    return step.places.after;
}

/// For a draft, which needs only enough of them to make the same tree.
void EditHistory::listEdits() {
    std::vector<TreeEdit>& edits = match_.edits = recovered_;
    for (const Step& step : done_) {
        for (const TreeEdit& edit : step.edits) {
            if (!edits.empty() && edit.supersedes(edits.back())) {
                edits.pop_back();
            }
            edits.push_back(edit);
        }
    }
}

void EditHistory::setTemporaryLines(std::vector<Line> lines) {
    tree().revert(temporary_);
    temporary_ = {};
    temporaryLines_.clear();
    MoveTree::Change change;
    bool addsAny = false;
    tree().record(change, [&] {
        for (const Line& line : lines) {
            addsAny = addsAny || tree().find(line) == MoveTree::kNone;
            TreeEdit{TreeEdit::Type::AddLine, line}.applyTo(match_.record.match);
        }
    });
    temporary_ = std::move(change);
    if (addsAny) {
        temporaryLines_ = std::move(lines);
    }
}

void EditHistory::withoutTemporaryLines(const std::function<void()>& work) {
    tree().revert(temporary_);
    const auto putBack = qScopeGuard([this] { tree().revert(temporary_); });
    work();
}

} // namespace zhanqi
