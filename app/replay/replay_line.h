#pragma once

#include "app/replay/edit_history.h"
#include "core/game/book_page.h"
#include "core/game/review.h"

#include <QObject>

namespace zhanqi {

/// A match under study: the line being followed, the place on it, and the viewpoint. Every position of the line is kept
/// ready, so that any jump is immediate. It tells only what the viewpoint may know, so a view gets this and not the
/// ReplayDocument.
class ReplayLine : public QObject {
    Q_OBJECT

public:
    MatchHeader header() const { return record().header(); }
    /// See MatchRecord::homeSeat.
    Seat homeSeat() const { return record().homeSeat(); }
    const MoveTree& tree() const { return record().match.tree; }

    Viewpoint viewpoint() const { return viewpoint_; }
    void setViewpoint(Viewpoint viewpoint);

    /// Keeps back what lies ahead, until the main line's end is reached or the viewpoint changes.
    void withholdResult();
    bool isResultWithheld() const { return isResultWithheld_; }

    int length() const { return static_cast<int>(plies_.size()); }
    /// The number of moves played at the current place.
    int ply() const { return ply_; }
    MoveTree::Node nodeAt(int ply) const { return nodes_[ply]; }
    MoveTree::Node node() const { return nodes_[ply_]; }
    /// What the viewpoint knew after that many moves.
    const std::shared_ptr<const Snapshot>& snapshotAt(int ply) const { return snapshots_[ply]; }
    const Snapshot& snapshot() const { return *snapshots_[ply_]; }
    std::span<const Ply> plies() const { return plies_; }
    std::span<const Ply> history() const { return plies().first(ply_); }
    bool isOnMainLine() const;
    /// What the tree says of the position at the current place, by any order of moves and any way round.
    BookPage page() const { return pageAt(ply_); }
    BookPage pageAt(int ply) const;
    /// As page, and slower, with the moves that lead into the tree by another order.
    BookPage pageWithTranspositions() const;
    /// Whether that move is only being looked at: see EditHistory.
    bool isTemporary(MoveTree::Node node) const { return edits_.isTemporary(node); }
    bool hasTemporaryLines() const { return !edits_.temporaryLines().empty(); }
    /// What the viewpoint knows at the current place, if it is a seat's.
    std::optional<Observation> observation() const;

    /// The seat whose chances and turning points a review shows: the viewpoint's, or else the home player's.
    Seat chartedSeat() const { return viewpoint_.value_or(snapshots_.back()->seatHeldBy(homeSeat())); }
    /// Null unless that move of the line has been reviewed. A seat's viewpoint gets only its own moves, since each was
    /// judged on what its mover knew.
    const ReviewedMove* reviewAt(int ply) const;
    /// As reviewAt, with the reasons worked out. Requires a review there.
    ReviewedMove explainedReviewAt(int ply) const;
    /// See accuracyOf; for each seat that has had moves of the line reviewed.
    const std::map<Seat, double>& accuracies() const { return accuracies_; }
    /// In place of any earlier review of those nodes.
    void addReview(const std::map<MoveTree::Node, ReviewedMove>& review);

    /// Clamped to the line.
    void goTo(int ply);
    /// To the nearest battle in that direction (1 or -1), if there is one.
    void goToBattle(int direction);
    /// Goes to any node, and follows its line from there.
    void follow(MoveTree::Node node);

    /// Empty unless the viewpoint is the referee's or the mover's.
    std::vector<Move> legalMoves() const;
    /// What the seat to move knows. Nothing after the end, or where the viewpoint may not see it.
    std::optional<Observation> moversView() const;
    /// Follows the move, or returns the rule against it. One that is new becomes a variation, unless the tree has the
    /// position elsewhere: then that line is shown for the time being, turned to fit.
    std::optional<Reason> play(const Move& move);
    /// In place of the current move, one that the page before it has.
    void playInstead(Move move);
    /// Shows lines from the current place for the time being, and goes to the first move of the first. Each ends at
    /// any move that is illegal.
    void tryOut(const std::vector<std::vector<Move>>& lines);

    // Edits. One that is refused changes nothing, and is told of by `refused`.

    /// Makes the temporary lines part of the match.
    void keepTemporaryLines();
    /// These two write where the page has its notes from.
    void setComment(const QString& text);
    /// An empty text removes it.
    void setLabel(Point point, const QString& text);
    void promoteLine();
    /// Removes the current move with all that follows it. Requires a move.
    void removeFromHere();
    /// The same from the first move of its variation. Requires a place off the main line.
    void removeVariation();
    /// Requires a turning that the game has.
    void turn(Turning turning);
    bool canUndo() const { return edits_.canUndo(); }
    bool canRedo() const { return edits_.canRedo(); }
    void undo();
    void redo();

signals:
    /// The line, or what is known along it. `moved` follows.
    void lineChanged();
    void moved(int fromPly);
    void edited();
    /// Moves have come or gone, or changed places. `lineChanged` follows.
    void treeChanged();
    void refused(const zhanqi::Reason& reason);

protected:
    /// With edits, it starts out modified.
    ReplayLine(EditedMatch match, Viewpoint viewpoint);

    EditHistory& edits() { return edits_; }
    const EditedMatch& editedMatch() const { return edits_.match(); }
    const MatchRecord& record() const { return editedMatch().record; }
    bool isModified() const { return edits_.isModified(); }
    void markSaved();
    /// Runs an edit of the moves, and then goes to the place after those moves.
    void editTree(const std::function<void()>& edit, const std::vector<Move>& after);

private:
    Referee referee() const { return record().match.refereeAt(node()); }
    bool seesMover() const { return viewpoint_ == kReferee || viewpoint_ == snapshot().turn; }
    void loadLine(MoveTree::Node end, int ply);
    void takeReview(const std::map<Seat, std::vector<ReviewedMove>>& bySeat);
    std::vector<Move> place() const { return tree().movesTo(node()); }
    /// Goes there, by temporary moves if need be.
    void goToPlace(const std::vector<Move>& place);
    void showTemporary(std::vector<std::vector<Move>> lines, int ply);
    /// With how the tree goes on from that position, where it has it. Empty if it has not.
    std::vector<Move> throughBook(const std::vector<Move>& line) const;
    std::vector<Move> legalPart(std::vector<Move> line) const;
    void apply(const std::vector<TreeEdit>& edits, const std::vector<Move>& after);
    void applyToNotes(const TreeEdit& edit);

    EditHistory edits_;
    Viewpoint viewpoint_;
    bool isResultWithheld_ = false;
    int ply_ = 0;
    std::vector<Ply> plies_;
    /// By ply: what the viewpoint may see of the review.
    std::map<int, ReviewedMove> review_;
    std::map<Seat, double> accuracies_;
    /// These two have an entry for the start as well.
    std::vector<MoveTree::Node> nodes_;
    std::vector<std::shared_ptr<const Snapshot>> snapshots_;
    /// By ply, for those that were shown since the line was loaded: finding them is slow in a very wide tree.
    mutable std::map<int, std::vector<Move>> transposingMoves_;
};

} // namespace zhanqi
