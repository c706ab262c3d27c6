#include "core/formats/library/filter_sql.h"

#include "core/formats/library/database.h"

#include <QDateTime>

namespace zhanqi {
namespace {

QString isAnyOf(const char* column) {
    return QString("%1 IN (SELECT value FROM json_each(?))").arg(column);
}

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
    return {any.sql + "instr(games.words, ?)", any.values << word.text.toCaseFolded()};
}

} // namespace

void Condition::add(const QString& clause, const QVariantList& bound) {
    sql += " AND (" + clause + ')';
    values += bound;
}

Condition gameCondition(const MatchFilter& filter, const MatchTags& tags) {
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
        all.add(isAnyOf("games.collection"), {sqlList(filter.collections)});
    }
    if (!filter.tag.isEmpty()) {
        all.add(isAnyOf("games.path"), {sqlList(tags.gamesWith(filter.tag))});
    }
    if (filter.ids) {
        all.add(isAnyOf("games.id"), {sqlList(*filter.ids)});
    }
    if (filter.from.isValid()) {
        all.add("games.date >= ? AND games.date != 0", {filter.from.startOfDay().toMSecsSinceEpoch()});
    }
    if (filter.to.isValid()) {
        all.add("games.date <= ? AND games.date != 0", {filter.to.endOfDay().toMSecsSinceEpoch()});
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
        all.add("seats.player = ?", {filter.player});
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
