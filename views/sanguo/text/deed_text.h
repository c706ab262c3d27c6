#pragma once

#include "core/game/snapshot.h"

#include "views/sanguo/text/sanguo_names.h"

/// What a move does, by piece and deed. A piece is named only as the snapshot shows it, and no text has a full stop.
namespace zhanqi::sanguo {

/// Of a ply that moved a piece. `seen` is any position after it.
QString deedText(const Ply& ply, const Snapshot& seen);
/// Of a move that could be played in the position. Empty for any other.
QString proposalText(const Move& move, const Snapshot& seen);

} // namespace zhanqi::sanguo
