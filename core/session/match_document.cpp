#include "core/session/match_document.h"

#include "core/formats/files.h"
#include "core/session/workspace.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace zhanqi {

/// It has been made by the time that it is pushed, since making it can be refused.
class MatchDocument::Step : public QUndoCommand {
public:
    Step(MatchDocument& document, std::vector<TreeEdit> made, Places where)
        : edits(std::move(made)), places(std::move(where)), document_(document) {}

    void undo() override { document_.revert(*this, true); }
    void redo() override {
        if (std::exchange(isPushed_, true)) {
            document_.revert(*this, false);
        }
    }

    std::vector<TreeEdit> edits;
    Places places;
    MoveTree::Change change;

    /// What its edits change outside the tree, as it is on the other side of the step.
    struct Rest {
        std::vector<Participant> players;
        MatchDate date;
        /// These two only where they are changed, since a turn and a review change them too.
        std::optional<Start> start;
        std::optional<decltype(Match::review)> review;
    } rest;

    bool has(TreeEdit::Type type) const { return std::ranges::count(edits, type, &TreeEdit::type) > 0; }

private:
    MatchDocument& document_;
    bool isPushed_ = false;
};

MatchDocument::MatchDocument(Workspace& workspace, EditedMatch match, const QString& path)
    : workspace_(workspace), disclosure_(workspace.fairPlay(), match.record) {
    load(std::move(match), path);
    connect(&undoStack_, &QUndoStack::indexChanged, this, &MatchDocument::changed);
}

void MatchDocument::open(EditedMatch match, const QString& path) {
    Disclosure disclosure(workspace_.fairPlay(), match.record);
    undoStack_.clear();
    disclosure_ = std::move(disclosure);
    load(std::move(match), path);
    emit opened();
}

void MatchDocument::load(EditedMatch match, const QString& path) {
    readFrom_ = path;
    path_ = maySaveInPlace(path, match.record) ? path : QString();
    written_ = QFileInfo(path).lastModified();
    record_ = std::make_shared<MatchRecord>(std::move(match.record));
    openedEnd_ = record_->match.tree.lineEnd();
    source_ = std::move(match.source);
    merged_ = std::move(match.merged);
    recovered_ = std::move(match.edits);
    typing_ = nullptr;
    hasUnsavedReview_ = false;
    if (!recovered_.empty()) {
        undoStack_.resetClean();
    }
}

bool MatchDocument::isInLibrary() const {
    return workspace_.library().holds(path());
}

Draft MatchDocument::draft() const {
    std::vector<TreeEdit> edits = recovered_;
    for (int step = 0; step < undoStack_.index(); ++step) {
        for (const TreeEdit& edit : static_cast<const Step*>(undoStack_.command(step))->edits) {
            // It needs only enough of them to make the same tree.
            if (!edits.empty() && edit.supersedes(edits.back())) {
                edits.pop_back();
            }
            edits.push_back(edit);
        }
    }
    return draftOf(record_->game(), source_, edits, merged_);
}

Match& MatchDocument::edit() {
    ++revision_;
    if (record_.use_count() > 1) {
        record_ = std::make_shared<MatchRecord>(*record_);
    }
    return record_->match;
}

void MatchDocument::apply(const std::vector<TreeEdit>& edits, const Places& places) {
    const auto work = [&] {
        for (const TreeEdit& each : edits) {
            edit();
            applyEdit(each, *record_);
        }
    };
    const TreeEdit& last = edits.back();
    const bool isComment = last.type == TreeEdit::Type::SetComment;
    const bool isNote = std::ranges::all_of(edits, [this](const TreeEdit& each) {
        return each.isNote() && record_->match.tree.find(each.line) != MoveTree::kNone;
    });
    if (isNote && edits.size() == 1 && typing_ != nullptr && isModified() && last.supersedes(typing_->edits.back())) {
        edit().tree.record(typing_->change, work);
        typing_->edits.back() = last;
        emit changed();
        return;
    }
    auto step = std::make_unique<Step>(*this, edits, places);
    Step* made = step.get();
    push(std::move(step), work, !isNote);
    typing_ = isComment ? made : nullptr;
}

int MatchDocument::merge(Source source, const MatchRecord& other, const Line& place) {
    // A draft keeps all the files in one, which must be small enough to be read again.
    qsizetype bytes = source_.bytes.size() + source.bytes.size();
    for (const Source& earlier : merged_) {
        bytes += earlier.bytes.size();
    }
    if (bytes > kMaxFileBytes) {
        throw Refusal(Code::TooLargeToMerge);
    }
    const TreeEdit merging{.type = TreeEdit::Type::Merge, .number = static_cast<int>(merged_.size())};
    auto step = std::make_unique<Step>(*this, std::vector{merging}, Places{place, place});
    const MoveTree::Change& change = step->change;
    const auto work = [&] {
        mergeInto(edit(), other.match);
        merged_.push_back(std::move(source));
    };
    push(std::move(step), work, true);
    return change.movesMade();
}

void MatchDocument::push(std::unique_ptr<Step> step, const std::function<void()>& work, bool changesMoves) {
    step->rest = {record_->players, record_->date};
    if (step->has(TreeEdit::Type::OverlookFoul)) {
        step->rest.start = record_->match.start;
    }
    if (step->has(TreeEdit::Type::Correct)) {
        step->rest.review = record_->match.review;
    }
    edit().tree.record(step->change, work);
    typing_ = nullptr;
    if (changesMoves) {
        emit treeChanged(step->places.after);
    }
    if (step->has(TreeEdit::Type::Turn) || step->has(TreeEdit::Type::Correct)) {
        emit movesReplaced();
    }
    undoStack_.push(step.release());
}

void MatchDocument::revert(Step& step, bool isUndo) {
    typing_ = nullptr;
    edit().tree.revert(step.change);
    std::swap(record_->players, step.rest.players);
    std::swap(record_->date, step.rest.date);
    if (step.rest.start) {
        std::swap(record_->match.start, *step.rest.start);
    }
    if (step.rest.review) {
        std::swap(record_->match.review, *step.rest.review);
    }
    const TreeEdit& first = step.edits.front();
    if (first.type == TreeEdit::Type::Turn) {
        const Symmetries& symmetries = record_->game().symmetries();
        const int symmetry = symmetries.symmetryOf(static_cast<Turning>(first.number)).value();
        turnMatch(edit(), isUndo ? symmetries.inverse(symmetry) : symmetry);
    }
    emit treeChanged(isUndo ? step.places.before : step.places.after);
    if (step.has(TreeEdit::Type::Turn) || step.has(TreeEdit::Type::Correct)) {
        emit movesReplaced();
    }
}

void MatchDocument::addReview(const std::vector<ReviewedMove>& review, const std::vector<MoveTree::Node>& line) {
    for (const ReviewedMove& move : review) {
        edit().review[line[move.ply - 1]] = move;
        hasUnsavedReview_ = true;
    }
    emit reviewChanged();
    emit changed();
    saveReview();
}

void MatchDocument::saveReview() {
    if (hasUnsavedReview_ && hasOwnFile() && isInLibrary() && !isModified() && !isSaving_ &&
        QFileInfo(path_).lastModified() == written_) {
        saveAs(path_, [](const std::function<void()>& work) { work(); });
    }
}

bool MatchDocument::holdsReviews() const {
    return extensionOf(path_) == "zqm";
}

bool MatchDocument::savesToOwnFile() const {
    return hasOwnFile() && lossesInWriting(path_, *record_).empty() && (isModified() || holdsReviews());
}

bool MatchDocument::wasChangedElsewhere() const {
    return QFile::exists(path_) && QFileInfo(path_).lastModified() != written_;
}

Losses MatchDocument::saveAs(const QString& path, const Runner& run) {
    const int revision = revision_;
    Losses losses;
    {
        const QScopedValueRollback saving(isSaving_, true);
        run([&losses, record = std::shared_ptr<const MatchRecord>(record_), readFrom = readFrom_, path] {
            requireOriginalSurvives(readFrom, path, *record);
            writeDocument(path, *record);
            losses = lossesInWriting(path, *record);
        });
    }
    if (losses.empty()) {
        path_ = path;
        written_ = QFileInfo(path).lastModified();
        if (revision == revision_) {
            hasUnsavedReview_ = hasUnsavedReview_ && !holdsReviews();
            undoStack_.setClean();
        }
        emit changed();
        saveReview();
    }
    return losses;
}

} // namespace zhanqi
