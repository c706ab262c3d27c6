#include "core/formats/library/match_search.h"

#include "core/formats/library/filter_sql.h"
#include "core/formats/library/library_index.h"
#include "core/registry.h"

#include <charconv>

namespace zhanqi {
namespace {

/// SQLite joins the ids itself, in the order of the inner query. Qt would take several times as long to fetch them.
std::vector<qint64> idsOf(const Library& library, const QString& query, const QVariantList& values) {
    QByteArray text;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        text = index.value("SELECT CAST(group_concat(id) AS BLOB) FROM (" + query + ')', values).toByteArray();
    });
    std::vector<qint64> ids;
    for (const char* next = text.cbegin(); next < text.cend(); ++next) {
        next = std::from_chars(next, text.cend(), ids.emplace_back()).ptr;
    }
    return ids;
}

QString orderClause(MatchOrder order, Qt::SortOrder direction) {
    constexpr std::array kColumns{"date", "game", "rules", "lineup", "opening", "result", "moves", "origin"};
    QStringList columns{kColumns[static_cast<int>(order)], "date", "id"};
    columns.removeDuplicates();
    const QString suffix = direction == Qt::AscendingOrder ? " ASC" : " DESC";
    return " ORDER BY " + columns.join(suffix + ", ") + suffix;
}

Condition wholeCondition(const Library& library, const MatchFilter& filter) {
    Condition condition = gameCondition(filter, library.tags());
    if (const Condition seat = seatCondition(filter); !seat.isEmpty()) {
        condition.add("games.id IN (SELECT game FROM seats WHERE " + seat.sql + ')', seat.values);
    }
    return condition;
}

} // namespace

std::vector<qint64> searchMatches(const Library& library, const MatchFilter& filter, MatchOrder order,
                                  Qt::SortOrder direction) {
    const Condition condition = wholeCondition(library, filter);
    return idsOf(library, "SELECT id FROM games WHERE " + condition.sql + orderClause(order, direction),
                 condition.values);
}

std::optional<std::vector<qint64>> matchingIds(const Library& library, const MatchFilter& filter) {
    const Condition condition = wholeCondition(library, filter);
    if (condition.isEmpty()) {
        return std::nullopt;
    }
    // Only a tag picks so few games that an index is quicker for certain.
    const QString table = filter.tag.isEmpty() ? "games NOT INDEXED" : "games";
    return idsOf(library, "SELECT id FROM " + table + " WHERE " + condition.sql, condition.values);
}

std::vector<std::optional<MatchSummary>> summariesOf(const Library& library, std::span<const qint64> ids) {
    std::vector<std::optional<MatchSummary>> summaries(ids.size());
    const QString query = QString("SELECT %1 FROM games WHERE id = ?").arg(kSummaryColumns);
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        for (std::size_t at = 0; at < ids.size(); ++at) {
            index.forEachRow(query, {ids[at]}, [&](const QSqlQuery& row) { summaries[at] = summaryIn(row); });
        }
    });
    return summaries;
}

QStringList pathsOf(const Library& library, std::span<const qint64> ids) {
    QStringList paths;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow("SELECT games.path FROM json_each(?) CROSS JOIN games ON games.id = value", {sqlList(ids)},
                         [&](const QSqlQuery& row) { paths += row.value(0).toString(); });
    });
    return paths;
}

std::vector<Collection> collectionsOf(const Library& library) {
    std::vector<Collection> collections{{kOwnCollection}};
    const auto take = [&](const QSqlQuery& row) {
        Collection collection{row.value(0).toString(), row.value(1).toString(), row.value(2).toInt()};
        if (collection.id == kOwnCollection) {
            collections.front() = collection;
            return;
        }
        const QString given = library.tags().titleOf(collection.id);
        collection.title = (given.isEmpty() ? collection.title : given).left(100).simplified();
        collection.title = collection.title.isEmpty() ? collection.id : collection.title;
        collections.push_back(collection);
    };
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow("SELECT collection, max(title), sum((SELECT count(*) FROM games WHERE source = sources.id)) "
                         "FROM sources GROUP BY collection",
                         {}, take);
    });
    std::ranges::stable_sort(collections, {}, [](const Collection& each) { return each.title.toCaseFolded(); });
    return collections;
}

Facets facetsOf(const Library& library) {
    Facets facets{collectionsOf(library)};
    std::map<const Game*, Facets::OfGame> byGame;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow("SELECT DISTINCT game, rules, opening, result, collection FROM games", {},
                         [&](const QSqlQuery& row) {
                             const Game& game = indexedGame(row, 0);
                             byGame[&game].rules += row.value(1).toString();
                             byGame[&game].openings += row.value(2).toString();
                             byGame[&game].results += row.value(3).toString();
                             byGame[&game].collections += row.value(4).toString();
                         });
        index.forEachRow("SELECT player FROM seats WHERE player != '' GROUP BY player ORDER BY count(*) DESC, player",
                         {}, [&](const QSqlQuery& row) { facets.players += row.value(0).toString(); });
    });
    for (const Game* game : allGames()) {
        if (!byGame.contains(game)) {
            continue;
        }
        Facets::OfGame& own = facets.games.emplace_back(byGame[game]);
        own.game = game;
        for (QStringList* values : {&own.collections, &own.rules, &own.openings, &own.results}) {
            values->removeAll(QString());
            values->removeDuplicates();
            values->sort();
        }
    }
    return facets;
}

} // namespace zhanqi
