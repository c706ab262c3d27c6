#pragma once

#include "core/formats/draft.h"
#include "core/formats/losses.h"
#include "core/session/fair_play.h"

#include <QUndoStack>

namespace zhanqi {

class Workspace;

/// A match that is open in the studio: its record, its file, and the edits that can be undone.
class MatchDocument : public QObject {
    Q_OBJECT

public:
    using Line = std::vector<Move>;
    /// Runs the work, on any thread, and returns when it has ended. The event loop may run meanwhile.
    using Runner = std::function<void(const std::function<void()>& work)>;

    /// The moves that lead to where the user was before an edit, and after it.
    struct Places {
        Line before;
        Line after;
    };

    /// `path` is the file that it came from, if any. With edits it starts out modified, and those cannot be undone.
    /// Throws Refusal: see Disclosure.
    MatchDocument(Workspace& workspace, EditedMatch match, const QString& path = {});
    ~MatchDocument() override { undoStack_.disconnect(); }
    /// As the constructor. If it throws, nothing changes.
    void open(EditedMatch match, const QString& path);

    /// Positions are to be had only through the disclosure.
    const MatchRecord& record() const { return *record_; }
    Disclosure& disclosure() { return disclosure_; }
    /// Of the main line.
    Snapshot ending() const { return record_->match.refereeAtEnd().snapshot(kReferee).withEmptyBoard(); }
    /// The end of the main line as it was opened.
    MoveTree::Node openedEnd() const { return openedEnd_; }
    const Source& source() const { return source_; }
    /// The file that it was read from, and the one that it was last read from or saved in. Empty for none.
    const QString& readFrom() const { return readFrom_; }
    const QString& path() const { return path_.isEmpty() ? readFrom_ : path_; }
    bool isInLibrary() const;

    QUndoStack& undoStack() { return undoStack_; }
    /// By edits, which a review is not.
    bool isModified() const { return !undoStack_.isClean(); }
    bool hasUnsavedWork() const { return isModified() || hasUnsavedReview_; }
    /// Every edit since the source was read, saved or not.
    Draft draft() const;

    /// As one step; typing on in a comment extends the step before. Throws Refusal, and then has made no edit.
    void apply(const std::vector<TreeEdit>& edits, const Places& places);
    /// `other` is what `source` holds. Returns how many moves are new. Throws Refusal likewise.
    int merge(Source source, const MatchRecord& other, const Line& place);
    /// Of the line with those nodes, in place of any earlier review of its moves. A match of the library is written at
    /// once, unless that would also save edits. Throws Refusal if that fails, and keeps the review.
    void addReview(const std::vector<ReviewedMove>& review, const std::vector<MoveTree::Node>& line);

    /// Whether it has a file of its own, to which saving may write without asking.
    bool hasOwnFile() const { return !path_.isEmpty(); }
    /// Whether that file can hold what there is to save.
    bool savesToOwnFile() const;
    bool wasChangedElsewhere() const;
    /// Returns what the file lacks. With anything left out it is only an export, and the match stays unsaved. So does
    /// whatever changes while it is written. Throws Refusal.
    Losses saveAs(const QString& path, const Runner& run);

signals:
    void opened();
    /// Moves have come, gone or changed places, or an edit was undone or redone. The user belongs at that place.
    void treeChanged(const zhanqi::MatchDocument::Line& place);
    /// Nodes have other moves than they had, by a turn or a correction. It comes after treeChanged.
    void movesReplaced();
    void reviewChanged();
    /// Any edit, review or save.
    void changed();

private:
    class Step;

    void load(EditedMatch match, const QString& path);
    /// For changing it. A save that is under way keeps the record that it began with.
    Match& edit();
    void push(std::unique_ptr<Step> step, const std::function<void()>& work, bool changesMoves);
    void revert(Step& step, bool isUndo);
    void saveReview();
    bool holdsReviews() const;

    Workspace& workspace_;
    Disclosure disclosure_;
    std::shared_ptr<MatchRecord> record_;
    int revision_ = 0;
    MoveTree::Node openedEnd_ = MoveTree::kRoot;
    Source source_;
    std::vector<Source> merged_;
    std::vector<TreeEdit> recovered_;
    QUndoStack undoStack_;
    /// The last step, for as long as more typing would extend it.
    Step* typing_ = nullptr;
    bool hasUnsavedReview_ = false;
    bool isSaving_ = false;
    QString readFrom_;
    QString path_;
    /// When that file was last written, as far as this knows.
    QDateTime written_;
};

} // namespace zhanqi
