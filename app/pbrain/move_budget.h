#pragma once

#include "core/game/player.h"

namespace zhanqi::pbrain {

/// What the manager allows each move: time, nodes, depth, memory and threads. Times are in milliseconds.
class MoveBudget {
public:
    /// Takes an INFO key in upper case, and ignores one that sets no limit.
    void set(const std::string& key, long long value);
    /// Forgets the last game's clock. A time that was sent since the last move is the new game's, and stays.
    void startGame();
    /// Counts the clock down, for a manager that does not send the time before every move.
    void spend(long long time);
    /// What is left for a move of which `elapsed` has gone.
    SearchLimits limits(long long elapsed) const;

private:
    long long timeForMove() const;
    long long bytes() const;

    long long turnTime_ = 1000;
    /// Negative until it is sent.
    long long matchTime_ = -1;
    std::optional<long long> timeLeft_;
    bool timeLeftIsFresh_ = false;
    /// These have no effect unless they are positive.
    long long increment_ = 0;
    long long memory_ = 0;
    long long tableKilobytes_ = 0;
    long long nodes_ = 0;
    long long depth_ = 0;
    int threads_ = 1;
};

} // namespace zhanqi::pbrain
