#pragma once

#include "core/game/snapshot.h"

#include <QString>

/// What a move did, as players say it. A rank is named where the snapshot shows it or the move itself proves it.
namespace zhanqi::siguo {

/// Without a full stop. `seen` is the position after the ply; for a battle, any later one will do.
QString deedText(const Ply& ply, const Snapshot& seen);
/// Whether an enemy's move has put it next to the viewer's Flag, where it still stands.
bool reachesViewersFlag(const Ply& ply, const Snapshot& seen);

} // namespace zhanqi::siguo
