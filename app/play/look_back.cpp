#include "app/play/look_back.h"

namespace zhanqi {

LookBack::LookBack() {
    replay_.setSingleShot(true);
    replay_.callOnTimeout(this, &LookBack::replayNext);
}

void LookBack::setSession(const GameSession& session) {
    session_ = &session;
    views_.clear();
    replay_.stop();
    connect(&session, &GameSession::played, this, &LookBack::forget);
    connect(&session, &GameSession::jumped, this, &LookBack::forget);
}

void LookBack::forget() {
    replay_.stop();
    if (!std::exchange(views_, {}).empty()) {
        emit moved(false);
    }
}

void LookBack::goTo(int ply) {
    replay_.stop();
    const int from = this->ply();
    ply_ = std::clamp(ply, 0, length());
    if (ply_ == from) {
        return;
    }
    if (ply_ == length()) {
        views_.clear();
    } else if (!isActive()) {
        views_ = session_->views();
        const std::vector<SeenPiece> last = views_.back().pieces;
        for (Snapshot& view : views_) {
            for (std::size_t piece = 0; piece < view.pieces.size() && session_->isOver(); ++piece) {
                view.pieces[piece].kind = last[piece].kind;
            }
        }
    }
    emit moved(ply_ == from + 1);
}

void LookBack::replayRound() {
    goTo(length() - static_cast<int>(session_->lastRound().size()));
    if (isActive()) {
        replay_.start(replayPace() / 2);
    }
}

void LookBack::replayNext() {
    goTo(ply_ + 1);
    if (isActive()) {
        const bool isEventful = lookOf(*session_->header().game).narrator().isEventful(history().back());
        replay_.start(isEventful ? replayPace() * 3 / 2 : replayPace());
    }
}

} // namespace zhanqi
