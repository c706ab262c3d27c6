#pragma once

#include "core/game/event.h"

#include <QElapsedTimer>
#include <QTimer>
#include <span>

namespace zhanqi {

/// Holds back a move that no person makes by hand, until the one before it has been on show for long enough.
class Pacer {
public:
    /// `play` is called from the event loop.
    explicit Pacer(const std::function<void(const Move&)>& play);

    /// The position has just come into sight.
    void noteShown() { sinceShown_.start(); }
    /// `history` ends with what is on show. `pace` is the usual wait in milliseconds.
    void schedule(const Move& move, std::span<const Ply> history, int pace, bool isRoutine);
    void cancel() { timer_.stop(); }
    bool isWaiting() const { return timer_.isActive(); }

private:
    Move waiting_;
    QElapsedTimer sinceShown_;
    QTimer timer_;
};

} // namespace zhanqi
