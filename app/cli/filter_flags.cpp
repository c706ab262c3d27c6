#include "app/cli/filter_flags.h"

#include "app/cli/file_operand.h"
#include "app/cli/game_flags.h"
#include "core/library/match_search.h"
#include "core/registry.h"
#include "views/text/tr.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace zhanqi::cli {
namespace {

QDate dayOf(const Arguments& arguments, const QString& option) {
    const QDate day = QDate::fromString(arguments.text(option).trimmed(), Qt::ISODate);
    if (arguments.has(option) && !day.isValid()) {
        throw Failure{WrongUsage,
                      Tr::tr("--%1 takes a date such as 2024-12-31, not “%2”.").arg(option, arguments.text(option))};
    }
    return day;
}

/// By id, or all that have that title.
QStringList collectionsNamed(const Library& library, const QString& name) {
    QStringList ids;
    QStringList known;
    for (const Collection& collection : collectionsOf(library)) {
        known += collection.title.isEmpty() ? collection.id : collection.title;
        if (collection.id == name || known.last().compare(name, Qt::CaseInsensitive) == 0) {
            ids += collection.id;
        }
    }
    if (ids.isEmpty()) {
        throw Failure{BadInput,
                      Tr::tr("There is no collection called “%1”. There are: %2").arg(name, known.join(", "))};
    }
    return ids;
}

void takeResult(const Arguments& arguments, MatchFilter& filter) {
    static const QRegularExpression between("[+=]");
    const QString word = arguments.text("result").trimmed().toLower();
    const qsizetype forPlayer = QStringList{"lost", "drawn", "won"}.indexOf(word);
    if (forPlayer >= 0 && filter.player.isEmpty()) {
        throw Failure{WrongUsage, Tr::tr("--result %1 needs --player or --mine.").arg(word)};
    }
    if (forPlayer >= 0) {
        filter.seatResult = static_cast<SeatResult>(forPlayer);
        return;
    }
    for (const Game* game : allGames()) {
        std::optional<Result> result = resultOfCode(*game, word);
        if (result) {
            std::ranges::sort(result->winners);
        }
        if (const QString code = resultCode(*game, result);
            code == word ||
            (result && !result->winners.empty() && std::ssize(result->winners) == word.split(between).size())) {
            filter.result = code;
            return;
        }
    }
    throw Failure{WrongUsage,
                  Tr::tr("--%1 takes one of %2, not “%3”.")
                      .arg("result", "won, drawn, lost, draw, unfinished, abandoned, black, south+north, …", word)};
}

} // namespace

Library libraryOf(const Arguments& arguments) {
    const QDir usual(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    return Library(arguments.has("data") ? QDir(arguments.text("data")) : usual);
}

MatchFilter filterOf(const Arguments& arguments, const Library& library) {
    constexpr qint64 kLongest = std::numeric_limits<int>::max();
    const Game* game = chosenGame(arguments);
    MatchFilter filter{.tag = arguments.text("tag").simplified(),
                       .game = game != nullptr ? QString::fromStdString(game->info().id) : QString(),
                       .rules = QString::fromStdString(readOptions(arguments).rules),
                       .opening = arguments.text("opening").trimmed().toLower(),
                       .from = dayOf(arguments, "from"),
                       .to = dayOf(arguments, "to"),
                       .fewestMoves = static_cast<int>(arguments.number("min-moves", 0, kLongest).value_or(0)),
                       .mostMoves = arguments.number("max-moves", 0, kLongest),
                       .player = playerKey({.name = arguments.text("player"), .person = arguments.has("mine")})};
    if (arguments.has("favourites") && arguments.has("tag")) {
        throw Failure{WrongUsage, Tr::tr("Give --%1 or --%2, not both.").arg("tag", "favourites")};
    }
    if (arguments.has("mine") && arguments.has("player")) {
        throw Failure{WrongUsage, Tr::tr("Give --%1 or --%2, not both.").arg("player", "mine")};
    }
    if (arguments.has("favourites")) {
        filter.tag = kFavourite;
    }
    if (arguments.has("collection")) {
        filter.collections = collectionsNamed(library, arguments.text("collection").simplified());
    }
    if (arguments.has("result")) {
        takeResult(arguments, filter);
    }
    for (const QString& word : arguments.text("text").simplified().split(' ', Qt::SkipEmptyParts)) {
        filter.words.push_back({word});
    }
    return filter;
}

} // namespace zhanqi::cli
