#include "app/replay/replay_line.h"

namespace zhanqi {

ReplayLine::ReplayLine(EditedMatch match, Viewpoint viewpoint) : edits_(std::move(match)), viewpoint_(viewpoint) {
    follow(MoveTree::kRoot);
}

void ReplayLine::markSaved() {
    edits_.markSaved();
    emit edited();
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

void ReplayLine::follow(MoveTree::Node node) {
    loadLine(tree().lineEnd(node), tree().depth(node));
}

void ReplayLine::loadLine(MoveTree::Node end, int ply) {
    Referee referee(record().game(), record().match.start);
    nodes_ = {MoveTree::kRoot};
    snapshots_ = {std::make_shared<const Snapshot>(referee.snapshot(viewpoint_))};
    std::map<Seat, std::vector<ReviewedMove>> reviewed;
    for (const MoveTree::Node step : tree().path(end)) {
        // A file may say anything, so a better move that is not legal is passed over.
        const auto stored = record().match.review.find(step);
        if (stored != record().match.review.end() && tree().move(step).type == Move::Type::Play &&
            !referee.objection(stored->second.best.move)) {
            ReviewedMove& move = reviewed[referee.turn()].emplace_back(stored->second);
            move.ply = tree().depth(step);
            move.seat = referee.turn();
            move.played.move = tree().move(step);
        }
        referee.play(tree().move(step));
        nodes_.push_back(step);
        snapshots_.push_back(std::make_shared<const Snapshot>(referee.snapshot(viewpoint_)));
    }
    plies_ = referee.history();
    transposingMoves_.clear();
    takeReview(reviewed);
    ply_ = ply;
    emit lineChanged();
    emit moved(ply_);
}

bool ReplayLine::isOnMainLine() const {
    const std::vector<MoveTree::Node> mainLine = tree().path(tree().lineEnd());
    return ply_ == 0 || (ply_ <= std::ssize(mainLine) && mainLine[ply_ - 1] == node());
}

BookPage ReplayLine::pageAt(int ply) const {
    return bookPageAt(record().match, nodes_[ply], [this](MoveTree::Node any) { return isTemporary(any); });
}

BookPage ReplayLine::pageWithTranspositions() const {
    if (!transposingMoves_.contains(ply_)) {
        transposingMoves_[ply_] = record().game().symmetries().movesInto(record().match.start, tree(), place());
    }
    BookPage whole = page();
    addTransposingMoves(whole, transposingMoves_[ply_]);
    return whole;
}

void ReplayLine::takeReview(const std::map<Seat, std::vector<ReviewedMove>>& bySeat) {
    review_.clear();
    accuracies_.clear();
    for (const auto& [seat, moves] : bySeat) {
        accuracies_[seat] = accuracyOf(moves);
        if (viewpoint_ != kReferee && viewpoint_ != seat) {
            continue;
        }
        for (ReviewedMove move : moves) {
            move.turnedTo = seat == chartedSeat() ? move.turnedTo : std::nullopt;
            review_[move.ply] = std::move(move);
        }
    }
}

const ReviewedMove* ReplayLine::reviewAt(int ply) const {
    const auto found = review_.find(ply);
    return found == review_.end() ? nullptr : &found->second;
}

ReviewedMove ReplayLine::explainedReviewAt(int ply) const {
    ReviewedMove move = review_.at(ply);
    const Observation known = record().match.refereeAt(nodes_[ply - 1]).observe(move.seat);
    for (Appraisal* appraisal : {&move.best, &move.played}) {
        if (appraisal->move.type == Move::Type::Play && std::ranges::count(known.legalMoves, appraisal->move) > 0) {
            record().game().explain(known, *appraisal);
        }
    }
    return move;
}

void ReplayLine::addReview(const std::map<MoveTree::Node, ReviewedMove>& review) {
    for (const auto& [node, move] : review) {
        edits_.review()[node] = move;
    }
    loadLine(nodes_.back(), ply_);
}

void ReplayLine::goTo(int ply) {
    const int from = std::exchange(ply_, std::clamp(ply, 0, length()));
    if (isResultWithheld_ && node() == tree().lineEnd()) {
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
    return viewpoint_ == kReferee ? std::nullopt : std::optional(referee().observe(*viewpoint_));
}

std::optional<Observation> ReplayLine::moversView() const {
    const Seat turn = snapshot().turn;
    if (turn == kNoSeat || !seesMover()) {
        return std::nullopt;
    }
    Observation known = referee().observe(turn);
    known.people = record().header().humans();
    return known;
}

std::vector<Move> ReplayLine::legalMoves() const {
    return seesMover() ? referee().legalMoves() : std::vector<Move>{};
}

} // namespace zhanqi
