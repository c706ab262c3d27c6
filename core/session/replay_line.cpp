#include "core/session/replay_line.h"

#include "core/review/review.h"

namespace zhanqi {

ReplayLine::ReplayLine(MatchDocument& document) : document_(document) {
    connect(&document, &MatchDocument::opened, this, &ReplayLine::restart);
    connect(&document, &MatchDocument::treeChanged, this, &ReplayLine::showStored);
    connect(&document, &MatchDocument::reviewChanged, this, [this] { loadLine(nodes_.back(), ply_); });
    connect(&document, &MatchDocument::changed, this, &ReplayLine::edited);
    restart();
}

void ReplayLine::restart() {
    viewpoint_ = document_.disclosure().firstViewpoint();
    isResultWithheld_ = false;
    tree_.preview({});
    {
        // The board has yet to be set for this match.
        const QSignalBlocker quietly(this);
        goToNode(MoveTree::kRoot);
    }
    emit treeChanged();
    emit opened();
    emit lineChanged();
    emit moved(0);
}

void ReplayLine::setViewpoint(Viewpoint viewpoint) {
    viewpoint_ = viewpoint;
    isResultWithheld_ = false;
    loadLine(nodes_.back(), ply_);
}

void ReplayLine::withholdResult() {
    isResultWithheld_ = ply_ < length();
    loadLine(nodes_.back(), ply_);
}

std::vector<Snapshot> ReplayLine::viewsFrom(Viewpoint viewpoint) const {
    return document_.disclosure().views(record().match, movesTo(length()), viewpoint);
}

void ReplayLine::loadLine(MoveTree::Node end, int ply) {
    Referee referee(game(), record().match.start);
    nodes_ = {MoveTree::kRoot};
    for (const MoveTree::Node step : tree().path(end)) {
        referee.play(tree().move(step));
        nodes_.push_back(step);
    }
    plies_ = referee.history();
    snapshots_.clear();
    std::vector<Snapshot> views = viewsFrom(viewpoint_);
    takeReview(views);
    for (Snapshot& view : views) {
        snapshots_.push_back(std::make_shared<const Snapshot>(std::move(view)));
    }
    transposingMoves_.clear();
    ply_ = ply;
    emit lineChanged();
    emit moved(ply_);
}

bool ReplayLine::isOnMainLine() const {
    const std::vector<MoveTree::Node> mainLine = tree().path(tree().lineEnd());
    return ply_ == 0 || (ply_ <= std::ssize(mainLine) && mainLine[ply_ - 1] == node());
}

BookPage ReplayLine::pageAt(int ply) const {
    BookPage page = bookPageAt(record().match, movesTo(ply));
    for (const MoveTree::Node child : tree_.children(nodes_[ply])) {
        for (std::vector<Move>* moves : {&page.moves, &page.distinctMoves}) {
            if (PreviewTree::isPreviewed(child) && std::ranges::count(*moves, tree_.move(child)) == 0) {
                moves->push_back(tree_.move(child));
            }
        }
    }
    page.branches = page.branches || page.distinctMoves.size() > 1;
    page.commented = page.commented == MoveTree::kNone ? nodes_[ply] : page.commented;
    return page;
}

BookPage ReplayLine::pageWithTranspositions() const {
    if (!transposingMoves_.contains(ply_)) {
        transposingMoves_[ply_] = game().symmetries().movesInto(record().match.start, tree_.stored(), place());
    }
    BookPage whole = page();
    addTransposingMoves(whole, transposingMoves_[ply_]);
    return whole;
}

void ReplayLine::takeReview(const std::vector<Snapshot>& views) {
    chartedSeat_ = viewpoint_.value_or(views.back().seatHeldBy(homeSeat()));
    review_ = storedReview(record().match, movesTo(length()), std::span(nodes_).subspan(1));
    accuracies_.clear();
    for (const Seat seat : record().match.start.seats) {
        if (const std::vector<ReviewedMove> moves = movesOf(seat, review_); !moves.empty()) {
            accuracies_[seat] = accuracyOf(moves);
        }
    }
    if (viewpoint_ != kReferee && game().hidesPieces(record().match.start)) {
        review_ = chartedReview();
    }
    turningPoints_ = turningPointsOf(game(), chartedReview(), plies_, views);
}

const ReviewedMove* ReplayLine::reviewAt(int ply) const {
    const auto found = std::ranges::lower_bound(review_, ply, {}, &ReviewedMove::ply);
    return found != review_.end() && found->ply == ply ? &*found : nullptr;
}

ReviewedMove ReplayLine::explainedReviewAt(int ply) const {
    ReviewedMove move = *reviewAt(ply);
    const Referee referee = refereeAt(ply - 1);
    Observation known = referee.observe(referee.turn());
    known.people = header().humans();
    game().critic().explain(known, move);
    return move;
}

void ReplayLine::goTo(int ply) {
    const int from = std::exchange(ply_, std::clamp(ply, 0, length()));
    if (isResultWithheld_ && node() == tree_.stored().lineEnd()) {
        isResultWithheld_ = false;
        emit lineChanged();
    }
    if (ply_ != from) {
        emit moved(from);
    }
}

void ReplayLine::goToBattle(int direction) {
    for (int ply = ply_ + direction; ply >= 1 && ply <= length(); ply += direction) {
        if (plies_[ply - 1].find<Battle>() != nullptr) {
            goTo(ply);
            return;
        }
    }
}

std::optional<Observation> ReplayLine::observation() const {
    return viewpoint_ == kReferee ? std::nullopt : std::optional(refereeAt(ply_).observe(*viewpoint_));
}

std::optional<Observation> ReplayLine::positionForAdvice() const {
    if (snapshot().turn == kNoSeat || !seesMover()) {
        return std::nullopt;
    }
    Observation known = refereeAt(ply_).observe(snapshot().turn);
    known.people = document_.disclosure().whole(record()).header().humans();
    return known;
}

std::vector<Seat> ReplayLine::formationOwners() const {
    std::vector<Seat> owners;
    std::ranges::transform(game().setUp().formationsIn(record().match.start, snapshot()), std::back_inserter(owners),
                           &OwnedFormation::owner);
    return owners;
}

Formation ReplayLine::formationOf(Seat owner) const {
    const bool isKnown = owner == kNoSeat || record().players[owner].person;
    const Start& start = (isKnown ? record() : document_.disclosure().whole(record())).match.start;
    const std::vector<OwnedFormation> all = game().setUp().formationsIn(start, snapshot());
    return std::ranges::find(all, owner, &OwnedFormation::owner)->formation;
}

ReplayLine::Line ReplayLine::legalPart(Line line) const {
    Referee judge(game(), record().match.start);
    while (judge.history().size() < line.size() && !judge.objection(line[judge.history().size()])) {
        judge.play(line[judge.history().size()]);
    }
    line.resize(judge.history().size());
    return line;
}

ReplayLine::Line ReplayLine::continuedByBook(const Line& line) const {
    const Symmetries& symmetries = game().symmetries();
    const Match& match = record().match;
    Line longest;
    for (const auto& [twin, symmetry] : symmetries.twinsOf(match.start, match.tree, line)) {
        Line whole = line;
        for (auto next = match.tree.firstChild(twin); next != MoveTree::kNone; next = match.tree.firstChild(next)) {
            whole.push_back(symmetries.moveImage(match.start, symmetry, match.tree.move(next)));
        }
        longest = whole.size() > longest.size() ? whole : longest;
    }
    return legalPart(longest);
}

void ReplayLine::showPreview(std::vector<Line> lines, int ply) {
    const Line first = lines.front();
    tree_.preview(std::move(lines));
    emit treeChanged();
    loadLine(tree_.lineEnd(tree_.find(first)), std::min(ply, static_cast<int>(first.size())));
}

void ReplayLine::goToPlace(const Line& place) {
    const Line legal = legalPart(place);
    if (const MoveTree::Node there = tree_.find(legal); there != MoveTree::kNone) {
        goToNode(there);
        return;
    }
    const Line booked = continuedByBook(legal);
    showPreview({booked.empty() ? legal : booked}, static_cast<int>(legal.size()));
}

void ReplayLine::preview(const std::vector<Line>& lines) {
    std::vector<Line> whole;
    for (const Line& line : lines) {
        Line fromStart = place();
        fromStart.insert(fromStart.end(), line.begin(), line.end());
        whole.push_back(legalPart(std::move(fromStart)));
    }
    if (!whole.empty()) {
        showPreview(std::move(whole), ply_ + 1);
    }
}

void ReplayLine::showStored(const Line& place) {
    tree_.preview({});
    emit treeChanged();
    goToPlace(place);
}

} // namespace zhanqi
