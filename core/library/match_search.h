#pragma once

#include "core/library/index_file.h"
#include "core/library/library.h"
#include "core/library/match_filter.h"

#include <span>

/// Questions to the library's index, as it stands. All throw Refusal; if it callsForUpdate, update the library and
/// ask again.
namespace zhanqi {

/// The ids of the games, in order. An id lasts as long as the index does.
std::vector<qint64> searchMatches(const Library& library, const MatchFilter& filter,
                                  MatchOrder order = MatchOrder::Date, Qt::SortOrder direction = Qt::DescendingOrder);
/// The same games in no order, or nothing for a filter that lets all through. With an order that is known already, this
/// reads the table straight through, where searchMatches would jump about in it.
std::optional<std::vector<qint64>> matchingIds(const Library& library, const MatchFilter& filter);
/// In the order of `ids`, with nothing for a game that is gone.
std::vector<std::optional<MatchSummary>> summariesOf(const Library& library, std::span<const qint64> ids);
/// Of those that are not gone.
QStringList pathsOf(const Library& library, std::span<const qint64> ids);
/// Those that each of the games has.
QStringList sharedTagsOf(const Library& library, std::span<const qint64> ids);
/// How many games have each tag. Tags that differ only in case are one.
QMap<QString, int> tagCountsOf(const Library& library);

struct Collection {
    QString id;
    /// Empty for the person's own.
    QString title;
    int games = 0;
};

/// The person's own first, and then the imports by title.
std::vector<Collection> collectionsOf(const Library& library);

/// The values that there are to filter by.
struct Facets {
    struct OfGame {
        const Game* game = nullptr;
        /// Those that have any of its matches.
        QStringList collections;
        QStringList rules;
        QStringList openings;
        QStringList results;
    };

    std::vector<Collection> collections;
    QMap<QString, int> tags;
    /// A game that is in several collections counts once.
    int total = 0;
    std::vector<OfGame> games;
    /// Keys of playerKey, those with most games first.
    QStringList players;
};

/// It reads the whole index, so it is for the background.
Facets facetsOf(const Library& library);

} // namespace zhanqi
