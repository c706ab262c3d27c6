#pragma once

#include "core/session/game_session.h"

#include <QTimer>

namespace zhanqi {

/// An earlier position of the running game, as the person knew it then. After the end it has every rank that the end
/// showed. Any change to the game ends it.
class LookBack : public QObject {
    Q_OBJECT

public:
    LookBack();

    /// The session must outlive its use here.
    void setSession(GameSession& session);

    /// False as soon as the game has changed, since others may hear of that before this does.
    bool isActive() const { return !views_.empty() && std::ssize(views_) == length() + 1; }
    /// The number of moves that had been played. These three are of the present unless it is active.
    int ply() const { return isActive() ? ply_ : length(); }
    Snapshot view() const { return isActive() ? views_[ply_] : session_->view(); }
    std::span<const Ply> history() const { return session_->history().first(ply()); }
    /// The milliseconds for which each move of a replayed round is on show: slow enough to follow, at any pace.
    int replayPace() const { return std::max(session_->pace(), 900); }

    /// Clamped. The last move leads back to the present.
    void goTo(int ply);
    void leave() { goTo(length()); }
    /// Acts out the last round, and ends in the present.
    void replayRound();

signals:
    /// `isStep` says that the position follows from the one before by one move.
    void moved(bool isStep);

private:
    int length() const { return static_cast<int>(session_->history().size()); }
    void forget();
    void replayNext();

    GameSession* session_ = nullptr;
    /// One for the start and for each move; none while the present is on show.
    std::vector<Snapshot> views_;
    int ply_ = 0;
    QTimer replay_;
};

} // namespace zhanqi
