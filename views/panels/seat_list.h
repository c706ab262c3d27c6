#pragma once

#include "core/formats/records.h"
#include "views/game_look.h"

#include <QWidget>

namespace zhanqi {

/// A line for each seat: who plays it, how it stands, and whether it has the turn.
class SeatList : public QWidget {
public:
    void setSeats(const MatchRecord& record, const Snapshot& snapshot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString standing(Seat seat) const;

    const GameLook* look_ = nullptr;
    std::vector<Participant> players_;
    /// By seat; empty unless the game is timed.
    QStringList clocks_;
    Snapshot snapshot_;
};

} // namespace zhanqi
