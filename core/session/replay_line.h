#pragma once

#include "core/match/book_page.h"
#include "core/review/summary.h"
#include "core/session/match_document.h"
#include "core/session/preview_tree.h"

namespace zhanqi {

/// Where the user is in a document: the line being followed, the place on it, the viewpoint, and any preview. Every
/// position of the line is kept ready, so that any jump is immediate. It tells only what the viewpoint may know.
class ReplayLine : public QObject {
    Q_OBJECT

public:
    using Line = MatchDocument::Line;

    /// Keeps the reference.
    explicit ReplayLine(MatchDocument& document);

    const Game& game() const { return record().game(); }
    MatchHeader header() const { return record().header(); }
    /// See MatchRecord::homeSeat.
    Seat homeSeat() const { return record().homeSeat(); }
    const PreviewTree& tree() const { return tree_; }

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
    Line movesTo(int ply) const { return tree_.movesTo(nodes_[ply]); }
    Line place() const { return movesTo(ply_); }
    /// What the viewpoint knew after that many moves.
    const std::shared_ptr<const Snapshot>& snapshotAt(int ply) const { return snapshots_[ply]; }
    const Snapshot& snapshot() const { return *snapshots_[ply_]; }
    /// The same for the whole line, from any viewpoint.
    std::vector<Snapshot> viewsFrom(Viewpoint viewpoint) const;
    std::span<const Ply> plies() const { return plies_; }
    std::span<const Ply> history() const { return plies().first(ply_); }
    bool isOnMainLine() const;
    /// What the tree and the preview say of the position at the current place, by any order of moves and any way round.
    BookPage page() const { return pageAt(ply_); }
    BookPage pageAt(int ply) const;
    /// As page, and slower, with the moves that lead into the tree by another order.
    BookPage pageWithTranspositions() const;
    /// What the viewpoint knows at the current place, if it is a seat's.
    std::optional<Observation> observation() const;
    /// Empty unless the viewpoint is the referee's or the mover's.
    std::vector<Move> legalMoves() const { return seesMover() ? refereeAt(ply_).legalMoves() : std::vector<Move>(); }
    std::optional<Reason> objection(const Move& move) const { return refereeAt(ply_).objection(move); }
    /// What the seat to move knows, for the computer to advise on. Nothing where there are no legalMoves.
    std::optional<Observation> positionForAdvice() const;
    /// Whose formations can be kept from here, and one of them. See OwnedFormation.
    std::vector<Seat> formationOwners() const;
    Formation formationOf(Seat owner) const;

    /// The seat whose chances and turning points a review shows: the viewpoint's, or else the home player's.
    Seat chartedSeat() const { return chartedSeat_; }
    /// Null unless that move of the line has been reviewed. Where pieces are hidden, a seat's viewpoint gets only its
    /// own moves, since each was judged on what its mover knew.
    const ReviewedMove* reviewAt(int ply) const;
    /// As reviewAt, with the reasons worked out. Requires a review there.
    ReviewedMove explainedReviewAt(int ply) const;
    /// The charted seat's moves, and its turning points.
    std::vector<ReviewedMove> chartedReview() const { return movesOf(chartedSeat(), review_); }
    const std::vector<TurningPoint>& turningPoints() const { return turningPoints_; }
    /// See accuracyOf; for each seat that has had moves of the line reviewed.
    const std::map<Seat, double>& accuracies() const { return accuracies_; }
    /// What the charted seat had marked, at the current place.
    Marks marks() const { return record().marksAt(chartedSeat(), ply_); }

    /// Clamped to the line.
    void goTo(int ply);
    /// To the nearest battle in that direction (1 or -1), if there is one.
    void goToBattle(int direction);
    /// To any node, whose line is followed from there.
    void goToNode(MoveTree::Node node) { loadLine(tree_.lineEnd(node), static_cast<int>(tree_.path(node).size())); }
    /// By a preview if need be. It ends at any move that is illegal.
    void goToPlace(const Line& place);
    /// A legal line, with how the tree goes on from its position where it has that, turned to fit. Empty if it has not.
    Line continuedByBook(const Line& line) const;
    /// Shows lines from the current place, and goes to the first move of the first. Each ends at any illegal move.
    void preview(const std::vector<Line>& lines);
    /// Drops any preview, and goes there.
    void showStored(const Line& place);

signals:
    /// Another match is on show. It comes after treeChanged, and lineChanged follows.
    void opened();
    /// Moves have come or gone, or changed places. `lineChanged` follows.
    void treeChanged();
    /// The line, or what is known along it. `moved` follows.
    void lineChanged();
    void moved(int fromPly);
    /// See MatchDocument::changed.
    void edited();

private:
    const MatchRecord& record() const { return document_.record(); }
    Referee refereeAt(int ply) const { return {game(), record().match.start, movesTo(ply)}; }
    bool seesMover() const { return viewpoint_ == kReferee || viewpoint_ == snapshot().turn; }
    Line legalPart(Line line) const;
    void showPreview(std::vector<Line> lines, int ply);
    void restart();
    void loadLine(MoveTree::Node end, int ply);
    void takeReview(const std::vector<Snapshot>& views);

    MatchDocument& document_;
    PreviewTree tree_{document_};
    Viewpoint viewpoint_;
    Seat chartedSeat_ = 0;
    bool isResultWithheld_ = false;
    int ply_ = 0;
    std::vector<Ply> plies_;
    /// What the viewpoint may see of the review.
    std::vector<ReviewedMove> review_;
    std::vector<TurningPoint> turningPoints_;
    std::map<Seat, double> accuracies_;
    /// These two have an entry for the start as well.
    std::vector<MoveTree::Node> nodes_;
    std::vector<std::shared_ptr<const Snapshot>> snapshots_;
    /// By ply, for those that were shown since the line was loaded: finding them is slow in a very wide tree.
    mutable std::map<int, std::vector<Move>> transposingMoves_;
};

} // namespace zhanqi
