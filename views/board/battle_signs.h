#pragma once

#include "core/game/snapshot.h"
#include "views/game/board_art.h"

/// What stays on the board of the last round's battles, where a referee judges them.
namespace zhanqi {

/// The plies from the seat's last turn on; none if it has had no turn, or is out.
std::span<const Ply> sinceLastTurn(std::span<const Ply> history, const Snapshot& seen, Seat seat);
/// The seat's last turn, if it was a battle that its point still tells of. Otherwise null.
const Ply* lastBattleOf(std::span<const Ply> history, const Snapshot& seen, Seat seat);
/// A star on the winner if it still stands there, and each fallen piece faint where it came from, with a cross.
/// `kinds` are the attacker's and the defender's, as far as they are known.
void paintBattleResult(QPainter& painter, const BoardArt& art, const Ply& ply, const Snapshot& seen,
                       std::pair<Kind, Kind> kinds);
/// What is known of a hidden piece, on a dark tag.
void paintBadge(QPainter& painter, const QRectF& tag, const QString& text);

} // namespace zhanqi
