#include "app/cli/library_report.h"

#include "app/cli/series_report.h"
#include "core/formats/json_fields.h"
#include "core/library/match_search.h"

#include <QRegularExpression>

namespace zhanqi::cli {
namespace {

QJsonObject scoredJson(int games, const Tally& tally) {
    QJsonObject object{{"games", games}, {"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
    if (tally.games() > 0) {
        object["score"] = tally.score();
        object["interval"] = QJsonArray{tally.interval().first, tally.interval().second};
    }
    return object;
}

QJsonObject summaryJson(const MatchSummary& match) {
    QJsonObject players;
    for (Seat seat = 0; seat < std::ssize(match.players); ++seat) {
        const Participant& player = match.players[seat];
        if (player.person) {
            players[seatKey(*match.game, seat)] = QJsonObject{{"person", true}};
        } else if (!player.name.isEmpty()) {
            players[seatKey(*match.game, seat)] = QJsonObject{{"name", player.name}};
        } else if (player.level > 0) {
            players[seatKey(*match.game, seat)] = QJsonObject{{"level", player.level}};
        }
    }
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    const QDateTime local = match.date.beginning().toLocalTime();
    const QString date =
        match.date.isInstant() ? local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt::ISODate) : match.date.iso();
    QStringList tags = match.tags;
    const bool isFavourite = tags.removeAll(kFavourite) > 0;
    return {{"id", match.path},
            {"collection", orNull(match.collections.value(0))},
            {"collections", QJsonArray::fromStringList(match.collections)},
            {"source", orNull(match.origin)},
            {"game", QString::fromStdString(match.game->info().id)},
            {"rules", QString::fromStdString(match.rules)},
            {"opening", orNull(QString::fromStdString(match.opening))},
            {"date", orNull(date)},
            {"players", players},
            {"result", resultCode(*match.game, match.result)},
            {"moves", match.moves},
            {"favourite", isFavourite},
            {"tags", QJsonArray::fromStringList(tags)}};
}

} // namespace

QJsonArray gamesJson(const Library& library, std::span<const qint64> ids) {
    QJsonArray games;
    for (const std::optional<MatchSummary>& match : summariesOf(library, ids)) {
        if (match) {
            games += summaryJson(*match);
        }
    }
    return games;
}

QString gameLine(const QJsonObject& game) {
    static const QRegularExpression controls(R"(\p{C})");
    QStringList names;
    for (const QJsonValue& player : game["players"].toObject()) {
        names += player["name"].toString(player["person"].toBool() ? "you"
                                                                   : QString("level %1").arg(player["level"].toInt()));
    }
    return QStringList{
        game["id"].toString(),     game["date"].toString().left(10),       game["rules"].toString(), names.join(", "),
        game["result"].toString(), QString::number(game["moves"].toInt()), game["source"].toString()}
        .replaceInStrings(controls, " ")
        .join('\t');
}

QJsonArray movesJson(const Game& game, const std::vector<ExploredMove>& moves) {
    QJsonArray entries;
    for (const ExploredMove& move : moves) {
        QJsonObject entry = scoredJson(move.games, move.tally);
        entry["move"] = QString::fromStdString(game.moveText(move.move));
        entries += entry;
    }
    return entries;
}

QJsonObject formationsJson(const Game& game, const FormationReport& report, qsizetype limit) {
    QJsonArray formations;
    for (const PlayedFormation& played :
         std::span(report.formations).first(std::min<std::size_t>(limit, report.formations.size()))) {
        QJsonObject entry = scoredJson(played.armies, played.tally);
        entry["formation"] = QString::fromStdString(game.setUp().text(played.formation));
        if (played.likeness > 0) {
            entry["likeness"] = played.likeness;
        }
        formations += entry;
    }
    QJsonObject placements;
    for (const auto& [kind, counts] : report.placements) {
        QJsonArray byPlace;
        std::ranges::copy(counts, std::back_inserter(byPlace));
        placements[QString(QChar(kind))] = byPlace;
    }
    QJsonObject object = scoredJson(report.armies, report.tally);
    object["formations"] = formations;
    object["placements"] = placements;
    object["firstAttack"] = report.firstAttack ? QJsonValue(*report.firstAttack) : QJsonValue();
    return object;
}

QString scoredLine(const QJsonObject& entry, const QString& key) {
    const Tally tally{entry["wins"].toInt(), entry["draws"].toInt(), entry["losses"].toInt()};
    return QString("%1: %2 games, %3").arg(entry[key].toString()).arg(entry["games"].toInt()).arg(tallyLine(tally));
}

} // namespace zhanqi::cli
