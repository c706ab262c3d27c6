#include "app/replay/replay_document.h"

namespace zhanqi {

ReplayDocument::ReplayDocument(MatchRecord record, Viewpoint viewpoint)
    : record_(std::move(record)), viewpoint_(viewpoint) {
    follow(MoveTree::kRoot);
}

void ReplayDocument::markSaved() {
    modified_ = false;
    emit edited();
}

void ReplayDocument::markEdited() {
    modified_ = true;
    emit edited();
}

void ReplayDocument::setViewpoint(Viewpoint viewpoint) {
    viewpoint_ = viewpoint;
    loadLine(nodes_.back(), ply_);
}

void ReplayDocument::follow(MoveTree::Node node) {
    loadLine(tree().lineEnd(node), tree().depth(node));
}

void ReplayDocument::loadLine(MoveTree::Node end, int ply) {
    Referee referee(record_.game(), record_.match.start);
    nodes_ = {MoveTree::kRoot};
    snapshots_ = {std::make_shared<const Snapshot>(referee.snapshot(viewpoint_))};
    for (const MoveTree::Node step : tree().path(end)) {
        referee.play(tree().move(step));
        nodes_.push_back(step);
        snapshots_.push_back(std::make_shared<const Snapshot>(referee.snapshot(viewpoint_)));
    }
    plies_ = referee.history();
    ply_ = ply;
    emit lineChanged();
    emit moved(ply_);
}

bool ReplayDocument::isOnMainLine() const {
    const std::vector<MoveTree::Node> mainLine = tree().path(tree().lineEnd());
    return ply_ == 0 || (ply_ <= std::ssize(mainLine) && mainLine[ply_ - 1] == node());
}

const ReviewedMove* ReplayDocument::reviewAt(int ply) const {
    const auto found = review_.find(nodes_[ply]);
    return found == review_.end() ? nullptr : &found->second;
}

void ReplayDocument::setReview(std::map<MoveTree::Node, ReviewedMove> review) {
    review_ = std::move(review);
    emit lineChanged();
    emit moved(ply_);
}

void ReplayDocument::goTo(int ply) {
    const int from = std::exchange(ply_, std::clamp(ply, 0, length()));
    if (ply_ != from) {
        emit moved(from);
    }
}

void ReplayDocument::goToBattle(int direction) {
    for (int ply = ply_ + direction; ply >= 1 && ply <= length(); ply += direction) {
        if (plies_[ply - 1].find<Battle>() != nullptr) {
            goTo(ply);
            return;
        }
    }
}

std::optional<Observation> ReplayDocument::moversView() const {
    const Seat turn = snapshot().turn;
    return turn != kNoSeat && seesMover() ? std::optional(referee().observe(turn)) : std::nullopt;
}

std::vector<Move> ReplayDocument::legalMoves() const {
    return seesMover() ? referee().legalMoves() : std::vector<Move>{};
}

std::optional<Reason> ReplayDocument::play(const Move& move) {
    if (auto objection = referee().objection(move)) {
        return objection;
    }
    const std::size_t known = tree().children(node()).size();
    const MoveTree::Node parent = node();
    try {
        follow(record_.match.tree.add(parent, move));
    } catch (const Refusal& refusal) {
        return refusal.reason();
    }
    if (tree().children(parent).size() > known) {
        markEdited();
    }
    return std::nullopt;
}

void ReplayDocument::setComment(const QString& text) {
    if (text.toStdString() != tree().comment(node())) {
        record_.match.tree.setComment(node(), text.toStdString());
        markEdited();
    }
}

void ReplayDocument::setLabel(Point point, const QString& text) {
    record_.match.tree.setLabel(node(), {point, text.toStdString()});
    markEdited();
}

void ReplayDocument::promoteLine() {
    record_.match.tree.promote(node());
    follow(node());
    markEdited();
}

void ReplayDocument::removeVariation() {
    MoveTree::Node first = node();
    while (tree().children(tree().parent(first)).front() == first) {
        first = tree().parent(first);
    }
    record_.match.tree.remove(first);
    follow(tree().parent(first));
    markEdited();
}

} // namespace zhanqi
