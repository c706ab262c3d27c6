#pragma once

#include "views/sanguo/rank_badge.h"

namespace zhanqi::sanguo {

/// What stands beneath a rival's plate in hidden play.
struct RivalCard {
    Seat seat = kNoSeat;
    /// Its last move, and what the referee said of it.
    QString deed;
    /// That move was an attack on the viewer, or had an announcement.
    bool standsOut = false;
    /// What is known of each piece that it has lost.
    std::vector<PieceOdds> losses;

    void paint(QPainter& painter, const BoardArt& art, const QRectF& rect) const;
};

/// Requires a snapshot of a game, and all the plies that led to it.
RivalCard rivalCard(Seat seat, const Snapshot& seen, std::span<const Ply> history, const RankOdds& odds);

} // namespace zhanqi::sanguo
