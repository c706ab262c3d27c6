#pragma once

#include "views/game/game_look.h"

#include <QElapsedTimer>
#include <QTimer>

namespace zhanqi {

/// Holds back a move that no person makes by hand, until the one before it has been on show for long enough.
class Pacer {
public:
    /// `play` is called from the event loop.
    Pacer(const GameLook& look, const std::function<void(const Move&)>& play);

    void setPace(int milliseconds) { pace_ = milliseconds; }
    /// The position has just come into sight.
    void noteShown() { sinceShown_.start(); }
    /// `history` ends with what is on show.
    void schedule(const Move& move, std::span<const Ply> history, bool isMarching);
    void cancel() { timer_.stop(); }
    bool isWaiting() const { return timer_.isActive(); }

private:
    const GameLook& look_;
    int pace_ = 0;
    Move waiting_;
    QElapsedTimer sinceShown_;
    QTimer timer_;
};

} // namespace zhanqi
