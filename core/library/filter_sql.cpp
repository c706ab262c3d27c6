#include "core/library/filter_sql.h"

#include "core/library/database.h"

#include <QRegularExpression>

namespace zhanqi {
namespace {

QString isAnyOf(const char* column) {
    return QString("%1 IN (SELECT value FROM json_each(?))").arg(column);
}

/// As MatchDate::dayText. The index outlasts a change of time zone, so it cannot hold that of an instant.
const QString kDayOfGame =
    "iif(substr(games.dated, -1) = 'Z', date(games.date, 'unixepoch', 'localtime'), substr(games.dated, 1, 10))";

Condition wordCondition(const SoughtWord& word) {
    Condition any{{}, {}};
    for (const auto& [column, values] : {std::pair("games.game", word.games),
                                         {"games.rules", word.rules},
                                         {"games.opening", word.openings},
                                         {"games.result", word.results}}) {
        if (!values.isEmpty()) {
            any.sql += isAnyOf(column) + " OR ";
            any.values += sqlList(values);
        }
    }
    static const QRegularExpression partOfDate(R"(^[\d-]{1,10}$)");
    if (partOfDate.match(word.text).hasMatch()) {
        any.sql += "instr(" + kDayOfGame + ", ?) OR ";
        any.values += word.text;
    }
    return {any.sql + "instr(games.words, ?)", any.values << foldedText(word.text)};
}

} // namespace

void Condition::add(const QString& clause, const QVariantList& bound) {
    sql += " AND (" + clause + ')';
    values += bound;
}

Condition gameCondition(const MatchFilter& filter) {
    constexpr std::size_t kMostWords = 50;
    Condition all;
    for (const auto& [column, value] : {std::pair("games.game", filter.game),
                                        {"games.rules", filter.rules},
                                        {"games.opening", filter.opening},
                                        {"games.result", filter.result}}) {
        if (!value.isEmpty()) {
            all.add(QString(column) + " = ?", {value});
        }
    }
    if (!filter.collections.isEmpty()) {
        all.add("games.id IN (" + kGamesOfCollections + ')', {sqlList(filter.collections)});
    }
    if (!filter.tag.isEmpty()) {
        all.add("games.id IN (SELECT game FROM tags WHERE folded = ?)", {foldedText(filter.tag)});
    }
    if (filter.ids) {
        all.add(isAnyOf("games.id"), {sqlList(*filter.ids)});
    }
    // A year or a month counts if any of its days does.
    if (filter.from.isValid()) {
        all.add("iif(substr(games.dated, -1) = 'Z', games.date >= ?, games.dated != '' AND "
                "games.dated >= substr(?, 1, length(games.dated)))",
                {filter.from.startOfDay().toSecsSinceEpoch(), filter.from.toString(Qt::ISODate)});
    }
    if (filter.to.isValid()) {
        all.add("iif(substr(games.dated, -1) = 'Z', games.date <= ?, games.dated != '' AND substr(games.dated, 1, 10) "
                "<= ?)",
                {filter.to.endOfDay().toSecsSinceEpoch(), filter.to.toString(Qt::ISODate)});
    }
    if (filter.fewestMoves > 0) {
        all.add("games.moves >= ?", {filter.fewestMoves});
    }
    if (filter.mostMoves) {
        all.add("games.moves <= ?", {*filter.mostMoves});
    }
    for (const SoughtWord& word : std::span(filter.words).first(std::min(filter.words.size(), kMostWords))) {
        all.add(wordCondition(word));
    }
    return all;
}

Condition seatCondition(const MatchFilter& filter) {
    Condition all;
    if (!filter.player.isEmpty()) {
        const auto [spelling, other] = spellingsOf(filter.player);
        all.add(other.isEmpty() ? "seats.spelling = ? OR seats.otherSpelling = ?"
                                : "seats.spelling = ? AND seats.otherSpelling = ?",
                {spelling, other.isEmpty() ? spelling : other});
    }
    if (filter.seatResult) {
        all.add("seats.result = ?", {static_cast<int>(*filter.seatResult)});
    }
    if (filter.formations) {
        QStringList texts;
        std::ranges::transform(*filter.formations, std::back_inserter(texts), QString::fromStdString);
        all.add(isAnyOf("seats.canonical"), {sqlList(texts)});
    }
    return all;
}

} // namespace zhanqi
