#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/army.h"

#include <QString>

/// Seats and their pieces, as a viewpoint speaks of them. The referee goes by the compass.
namespace zhanqi::siguo {

QString compassName(Seat seat);
QString rankName(Rank rank);
QString nameFor(const Snapshot& seen, Seat seat);
/// Such as "your Flag" or "Right's camp".
QString whose(const Snapshot& seen, Seat seat, const QString& thing);
QString capitalised(QString text);

} // namespace zhanqi::siguo
