#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/army.h"
#include "core/storage/board_options.h"

#include <QString>

/// Seats and their pieces, as a viewpoint speaks of them. The referee goes by the compass.
namespace zhanqi::siguo {

QString compassName(Seat seat);
/// Ranks go by the numbers that QQ players use: 40 for the Marshal, down to 32 for the Engineer.
inline constexpr Switch kRankNumbers{"rankNumbers"};

/// Empty unless that is switched on and the rank has one.
QString rankNumber(Rank rank);
/// Whatever is switched on.
QString rankTitle(Rank rank);
/// As it is said: an officer by any number.
QString rankName(Rank rank);
QString nameFor(const Snapshot& seen, Seat seat);
/// Such as "your Flag" or "Right's camp".
QString whose(const Snapshot& seen, Seat seat, const QString& thing);
QString capitalised(QString text);

} // namespace zhanqi::siguo
