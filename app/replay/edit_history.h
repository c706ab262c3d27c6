#pragma once

#include "core/formats/draft.h"

namespace zhanqi {

/// A match, and the edits of it that can be undone and redone. The tree may also hold temporary lines, which are only
/// being looked at: they are no edit, and go when the moves are next changed.
class EditHistory {
public:
    using Line = std::vector<Move>;

    /// The moves that lead to where the user was before an edit, and after it.
    struct Places {
        Line before;
        Line after;
    };

    /// With edits, it starts out modified. Those cannot be undone.
    explicit EditHistory(EditedMatch match);

    const EditedMatch& match() const { return match_; }
    std::map<MoveTree::Node, ReviewedMove>& review() { return match_.record.match.review; }
    bool isModified() const { return savedAt_ != done_.size(); }
    void markSaved() { savedAt_ = done_.size(); }

    /// As one step; typing on in a comment extends the step before. Throws Refusal, and then has made no edit.
    void apply(const std::vector<TreeEdit>& edits, Places places);
    /// `other` is what `source` holds. Returns how many moves are new. Throws Refusal likewise.
    int merge(Source source, const MatchRecord& other, const Line& place);
    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    /// Each requires that it can, and returns the place to go to.
    Line undo();
    Line redo();

    /// In place of any others. Throws Refusal past a limit.
    void setTemporaryLines(std::vector<Line> lines);
    /// Empty unless some part of them is not in the match.
    const std::vector<Line>& temporaryLines() const { return temporaryLines_; }
    bool isTemporary(MoveTree::Node node) const { return temporary_.hasMade(node); }
    /// Runs `work` with those lines out of the tree, so that they are not saved.
    void withoutTemporaryLines(const std::function<void()>& work);

private:
    struct Step {
        std::vector<TreeEdit> edits;
        Places places;
        MoveTree::Change change;
    };

    MoveTree& tree() { return match_.record.match.tree; }
    void add(Step step, const std::function<void()>& work);
    void revert(Step& step, bool isUndo);
    void listEdits();

    EditedMatch match_;
    std::vector<TreeEdit> recovered_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    /// How many steps were done at the last save. Nothing if no undo or redo leads back there.
    std::optional<std::size_t> savedAt_;
    MoveTree::Change temporary_;
    std::vector<Line> temporaryLines_;
};

} // namespace zhanqi
