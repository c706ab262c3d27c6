#pragma once

#include "core/sanguo/sanguo_detail.h"

#include <QStringList>

/// The count of a game that ends with one, put into words. Each function requires a snapshot that has a count.
namespace zhanqi::sanguo {

/// What the seats are ranked by, as short headings.
QStringList countHeadings(const Count& count);
/// One for each heading.
QStringList countFigures(const Count& count, Seat seat);
/// A row of headings, and then the seats in the order of their places.
QList<QStringList> rankingTable(const Snapshot& end);
/// What set the winner apart from the runner-up.
QString rankingReason(const Snapshot& end);

} // namespace zhanqi::sanguo
