#pragma once

#include "core/sanguo/sanguo_detail.h"

#include "views/game/status_text.h"

/// The count of a game that ends with one, put into words. Each function requires a snapshot that has a count.
namespace zhanqi::sanguo {

/// The figure that ranks first, and who leads on it.
Standings standingsText(const Snapshot& seen);
/// With every figure that ranks, and the seats in the order of their places.
ResultTable rankingTable(const Snapshot& end);
/// What set the winner apart from the runner-up.
QString rankingReason(const Snapshot& end);

} // namespace zhanqi::sanguo
