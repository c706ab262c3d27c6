#pragma once

#include "core/game/game.h"
#include "views/game/board_art.h"

namespace zhanqi {

/// Pieces off the board, with a slot for each kind: those still to set up, or those that were lost.
struct Tray {
    QString title;
    Seat seat = 0;
    std::string kinds;
    /// One letter for each piece in the tray.
    std::string pieces;
    /// Its pieces can be put on the board.
    bool takeable = false;

    QPointF slotCentre(const BoardArt& art, Kind kind) const;
    /// kHiddenKind unless a piece lies there.
    Kind kindAt(const BoardArt& art, QPointF position) const;
    void paint(QPainter& painter, const BoardArt& art) const;
    bool operator==(const Tray&) const = default;
};

/// The seat's pieces that have left the board, as far as the snapshot shows their kinds.
Tray lossesOf(const Game& game, const Snapshot& snapshot, Seat seat, const QString& title);

} // namespace zhanqi
