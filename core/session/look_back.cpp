#include "core/session/look_back.h"

namespace zhanqi {

LookBack::LookBack() {
    replay_.setSingleShot(true);
    replay_.callOnTimeout(this, &LookBack::replayNext);
    connect(this, &LookBack::moved, this, [this] { session_->setLookingBack(isActive()); });
}

void LookBack::setSession(GameSession& session) {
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
        replay_.start(history().back().isEventful() ? replayPace() * 3 / 2 : replayPace());
    }
}

} // namespace zhanqi
