#pragma once

#include "views/game/game_look.h"

#include <QWidget>

namespace zhanqi {

/// A line for each seat: who plays it, how it stands, and whether it has the turn.
class SeatList : public QWidget {
public:
    /// Without a track, the round is told beside the headings.
    explicit SeatList(bool hasTrack = true) : hasTrack_(hasTrack) {}

    /// The header has the clocks as they stand at its end, so `withClocks` is for that position alone.
    void setSeats(const MatchHeader& match, const Snapshot& snapshot, bool withClocks);

    /// Whether it says more than plates on the board would.
    bool hasStandings() const { return !standings_.headings.isEmpty(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasFigures(Seat seat) const { return !standings_.headings.isEmpty() && !snapshot_.seats[seat].defeated; }
    QString standing(Seat seat) const;
    /// At the right end of the row. Returns the width that they take.
    static qreal paintColumns(QPainter& painter, const QRectF& row, const QStringList& cells, int height);

    bool hasTrack_;
    const GameLook* look_ = nullptr;
    /// By seat: its name, and its player's.
    QStringList names_;
    std::vector<QColor> colours_;
    /// By seat; empty unless the game is timed.
    QStringList clocks_;
    Snapshot snapshot_;
    Standings standings_;
};

} // namespace zhanqi
