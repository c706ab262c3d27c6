#pragma once

#include "core/game/player.h"

namespace zhanqi::pbrain {

/// What the manager allows each move: time, nodes, depth, memory and threads. Times are in milliseconds.
class MoveBudget {
public:
    /// INFO hash_size can ask for up to 2 to this power of kilobytes.
    static constexpr int kLargestTablePower = 22;

    /// Takes an INFO key in upper case, and ignores one that sets no limit.
    void set(const std::string& key, long long value);
    /// Forgets the last game's clock. A time that was sent since the last move is the new game's, and stays.
    void startGame();
    /// Counts the clock down, for a manager that does not send the time before every move.
    void spend(long long time);
    /// A search ended so much later than it was to. Later ones allow for as much again, since the machine is busy.
    void noteOverrun(long long time) { overrun_ = std::max(time, overrun_ * 15 / 16); }
    /// For a person at a board, who can stop a search: a move may take as long as they say.
    void allowLongThought() { allowsLongThought_ = true; }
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
    long long overrun_ = 0;
    bool allowsLongThought_ = false;
};

} // namespace zhanqi::pbrain
