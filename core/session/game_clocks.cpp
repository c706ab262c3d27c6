#include "core/session/game_clocks.h"

namespace zhanqi {

GameClocks::GameClocks(MatchRecord& record) : record_(record) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &GameClocks::tick);
}

void GameClocks::run(Seat player, bool withMoveClock) {
    stop();
    if (withMoveClock || record_.header().isTimed()) {
        player_ = player;
        withMoveClock_ = withMoveClock;
        sinceCounted_.start();
        const qint64 shown = withMoveClock ? moveTime_ : record_.players[player].timeUsed;
        timer_.start(std::chrono::milliseconds(1000 - shown % 1000));
    }
}

void GameClocks::stop() {
    if (player_ != kNoSeat) {
        moveTime_ += sinceCounted_.elapsed();
        record_.players[player_].timeUsed += record_.header().isTimed() ? sinceCounted_.elapsed() : 0;
    }
    player_ = kNoSeat;
    timer_.stop();
}

void GameClocks::tick() {
    constexpr int kLastSeconds = 8;
    const Seat player = player_;
    run(player, withMoveClock_);
    if (record_.header().isOutOfTime(player)) {
        emit gameTimeUp();
    } else if (withMoveClock_ && moveSecondsLeft() <= 0) {
        emit moveTimeUp();
    } else {
        emit ticked();
        const qint64 gameSecondsLeft = (record_.header().timeLeft(player) + 999) / 1000;
        if ((withMoveClock_ && moveSecondsLeft() <= kLastSeconds) ||
            (record_.timeLimit > 0 && gameSecondsLeft <= kLastSeconds)) {
            emit runningOut();
        }
    }
}

} // namespace zhanqi
