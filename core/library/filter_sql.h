#pragma once

#include "core/library/match_filter.h"

#include <QVariant>

namespace zhanqi {

/// An SQL condition. Nothing from the user is in its text: all of that is in the values.
struct Condition {
    QString sql = "1";
    QVariantList values;

    void add(const QString& clause, const QVariantList& bound);
    void add(const Condition& other) { add(other.sql, other.values); }
    bool isEmpty() const { return values.isEmpty(); }
};

/// Takes a list of collections, and gives the ids of their games.
inline const QString kGamesOfCollections = "SELECT game FROM sources CROSS JOIN copies ON source = sources.id "
                                           "WHERE collection IN (SELECT value FROM json_each(?))";

/// On the table `games`, leaving out what is about a seat.
Condition gameCondition(const MatchFilter& filter);
/// On the table `seats`.
Condition seatCondition(const MatchFilter& filter);

} // namespace zhanqi
