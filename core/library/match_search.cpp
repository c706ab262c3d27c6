#include "core/library/match_search.h"

#include "core/library/filter_sql.h"
#include "core/library/library_index.h"
#include "core/registry.h"

namespace zhanqi {
namespace {

std::vector<qint64> idsOf(const Library& library, const QString& query, const QVariantList& values) {
    std::vector<qint64> ids;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) { ids = index.numbers(query, values); });
    return ids;
}

QString orderClause(MatchOrder order, Qt::SortOrder direction) {
    constexpr std::array kColumns{"date", "game", "rules", "lineup", "opening", "result", "moves", "origin"};
    QStringList columns{kColumns[static_cast<int>(order)], "date", "id"};
    columns.removeDuplicates();
    const QString suffix = direction == Qt::AscendingOrder ? " ASC" : " DESC";
    return " ORDER BY " + columns.join(suffix + ", ") + suffix;
}

Condition wholeCondition(const MatchFilter& filter) {
    Condition condition = gameCondition(filter);
    if (const Condition seat = seatCondition(filter); !seat.isEmpty()) {
        condition.add("games.id IN (SELECT game FROM seats WHERE " + seat.sql + ')', seat.values);
    }
    return condition;
}

} // namespace

std::vector<qint64> searchMatches(const Library& library, const MatchFilter& filter, MatchOrder order,
                                  Qt::SortOrder direction) {
    const Condition condition = wholeCondition(filter);
    return idsOf(library, "SELECT id FROM games WHERE " + condition.sql + orderClause(order, direction),
                 condition.values);
}

std::optional<std::vector<qint64>> matchingIds(const Library& library, const MatchFilter& filter) {
    const Condition condition = wholeCondition(filter);
    if (condition.isEmpty()) {
        return std::nullopt;
    }
    // Only a tag picks so few games that an index is quicker for certain.
    const QString table = filter.tag.isEmpty() ? "games NOT INDEXED" : "games";
    return idsOf(library, "SELECT id FROM " + table + " WHERE " + condition.sql, condition.values);
}

std::vector<std::optional<MatchSummary>> summariesOf(const Library& library, std::span<const qint64> ids) {
    std::vector<std::optional<MatchSummary>> summaries(ids.size());
    const QString query = kSummaryQuery + " WHERE id = ?";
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
        index.forEachRow("SELECT paths.path FROM json_each(?) CROSS JOIN games ON games.id = value JOIN paths ON "
                         "paths.id = games.id",
                         {sqlList(ids)}, [&](const QSqlQuery& row) { paths += row.value(0).toString(); });
    });
    return paths;
}

QStringList sharedTagsOf(const Library& library, std::span<const qint64> ids) {
    QStringList tags;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow(
            "SELECT tag, min(place) AS first FROM json_each(?) CROSS JOIN tags ON game = value GROUP BY folded "
            "HAVING count(DISTINCT game) = ? ORDER BY first",
            {sqlList(ids), qint64{std::ssize(ids)}}, [&](const QSqlQuery& row) { tags += row.value(0).toString(); });
    });
    return tags;
}

QMap<QString, int> tagCountsOf(const Library& library) {
    QMap<QString, int> counts;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow(
            "SELECT min(tag), count(*) FROM tags NOT INDEXED CROSS JOIN games ON games.id = tags.game GROUP BY folded",
            {}, [&](const QSqlQuery& row) { counts[row.value(0).toString()] = row.value(1).toInt(); });
    });
    return counts;
}

std::vector<Collection> collectionsOf(const Library& library) {
    std::vector<Collection> collections{{kOwnCollection}};
    const auto take = [&](const QSqlQuery& row) {
        Collection collection{row.value(0).toString(), row.value(1).toString(), row.value(2).toInt()};
        if (collection.id == kOwnCollection) {
            collections.front() = collection;
            return;
        }
        collection.title = collection.title.left(100).simplified();
        collection.title = collection.title.isEmpty() ? collection.id : collection.title;
        collections.push_back(collection);
    };
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        index.forEachRow("SELECT collection, coalesce(nullif(titles.title, ''), max(sources.title)), "
                         "sum((SELECT count(DISTINCT game) FROM copies WHERE source = sources.id)) "
                         "FROM sources LEFT JOIN titles USING (collection) WHERE collection != '' GROUP BY collection",
                         {}, take);
    });
    std::ranges::stable_sort(collections, {}, [](const Collection& each) { return each.title.toCaseFolded(); });
    return collections;
}

Facets facetsOf(const Library& library) {
    Facets facets{collectionsOf(library), tagCountsOf(library)};
    std::map<const Game*, Facets::OfGame> byGame;
    withIndex(library.folder(), IndexUse::Reading, [&](Database& index) {
        facets.total = index.value("SELECT count(*) FROM games").toInt();
        index.forEachRow(
            "SELECT DISTINCT games.game, rules, opening, result, collection FROM copies CROSS JOIN games ON "
            "games.id = copies.game JOIN sources ON sources.id = copies.source",
            {}, [&](const QSqlQuery& row) {
                const Game& game = indexedGame(row, 0);
                byGame[&game].rules += row.value(1).toString();
                byGame[&game].openings += row.value(2).toString();
                byGame[&game].results += row.value(3).toString();
                byGame[&game].collections += row.value(4).toString();
            });
        index.forEachRow("SELECT min(player) FROM seats WHERE player != '' GROUP BY spelling, otherSpelling "
                         "ORDER BY count(*) DESC, spelling",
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
