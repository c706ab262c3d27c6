#pragma once

#include "core/game/snapshot.h"

#include <QString>

namespace zhanqi::sanguo {

QString kingdomName(Seat seat);
QString leaderName(Seat seat);
/// "hidden piece" for one that is.
QString rankName(Kind kind);
/// Such as "Wu's General".
QString pieceTitle(const Snapshot& seen, PieceId piece);

} // namespace zhanqi::sanguo
