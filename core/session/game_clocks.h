#pragma once

#include "core/record/records.h"

#include <QElapsedTimer>
#include <QTimer>

namespace zhanqi {

/// Counts one player's time at once: on their clock for the game, in a timed game, and on the move clock.
class GameClocks : public QObject {
    Q_OBJECT

public:
    /// Keeps the reference, and adds to the players' time in it.
    explicit GameClocks(MatchRecord& record);

    void run(Seat player, bool withMoveClock);
    void stop();
    bool isRunning() const { return timer_.isActive(); }
    void resetMoveClock() { moveTime_ = 0; }
    int moveSecondsLeft() const { return record_.moveClock - static_cast<int>(moveTime_ / 1000); }

signals:
    /// A second has turned over.
    void ticked();
    /// As `ticked`, in the last seconds of a limit.
    void runningOut();
    void moveTimeUp();
    void gameTimeUp();

private:
    void tick();

    MatchRecord& record_;
    Seat player_ = kNoSeat;
    bool withMoveClock_ = false;
    qint64 moveTime_ = 0;
    QElapsedTimer sinceCounted_;
    QTimer timer_;
};

} // namespace zhanqi
