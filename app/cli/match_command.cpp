#include "app/cli/commands.h"
#include "app/cli/game_flags.h"
#include "app/cli/series_report.h"
#include "core/engines/engines.h"
#include "core/formats/decoding.h"
#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/game/series.h"
#include "core/registry.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace zhanqi::cli {
namespace {

constexpr qint64 kMostGames = 1'000'000;
constexpr qint64 kMostJobs = 256;

std::shared_ptr<const Player> playerNamed(const Game& game, const QString& name) {
    if (name.toLower() == "random") {
        return std::make_shared<RandomPlayer>();
    }
    if (name.toLower() == "greedy") {
        return game.makeGreedyPlayer();
    }
    if (name.toInt() >= kLowestLevel && name.toInt() <= kHighestLevel) {
        return game.makePlayer(name.toInt());
    }
    if (!hasEngines(game) || !(name.contains("pbrain-", Qt::CaseInsensitive) || QFile::exists(name))) {
        throw Failure{
            WrongUsage,
            Tr::tr("A player is a level from 1 to 5, random, greedy or, in Gomoku, an engine's path; not “%1”.")
                .arg(name)};
    }
    try {
        return makeEngine(name);
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(name, refusal.reason())};
    }
}

const Game& chosenGame(const Arguments& arguments) {
    std::vector<std::string> ids;
    for (const Game* game : allGames()) {
        ids.push_back(game->info().id);
    }
    return *findGame(arguments.choice("game", ids));
}

/// A line of move text for each opening.
std::vector<std::vector<Move>> readOpenings(const QString& path, const Game& game, const Start& start) {
    std::vector<std::vector<Move>> openings;
    QString place = path;
    try {
        int number = 0;
        for (const QString& line : decodeWhole(readBytes(path)).text.split(QRegularExpression("\r\n?|\n"))) {
            place = QString("%1:%2").arg(path).arg(++number);
            if (line.trimmed().isEmpty()) {
                continue;
            }
            const MatchRecord record = parseMatch(sourceOfText(line, readOptionsFor(start.options)));
            if (record.damage || Referee(game, start, record.match.tree.mainLine()).isOver()) {
                throw Refusal(record.damage.value_or(Code::GameOver));
            }
            openings.push_back(record.match.tree.mainLine());
        }
        if (openings.empty()) {
            throw Refusal(Code::NoMoves);
        }
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(place, refusal.reason())};
    }
    return openings;
}

Series seriesFrom(const Arguments& arguments, const QStringList& names) {
    for (const char* option : {"game", "rules", "players", "games"}) {
        arguments.require(option);
    }
    const Game& game = chosenGame(arguments);
    Series series{.game = &game,
                  .options = chosenOptions(arguments, game, static_cast<int>(names.size())),
                  .limits = arguments.searchLimits(),
                  .games = static_cast<int>(*arguments.number("games", 1, kMostGames)),
                  .jobs = static_cast<int>(arguments.number("jobs", 1, kMostJobs).value_or(1))};
    const int sides = game.info().seating(series.options).sides;
    if (names.size() != sides) {
        throw Failure{WrongUsage, Tr::tr("--players takes %1 players, one for each side.").arg(sides)};
    }
    for (const QString& name : names) {
        series.players.push_back(playerNamed(game, name));
    }
    if (arguments.has("openings")) {
        if (!hasMoveText(game)) {
            throw Failure{WrongUsage, Tr::tr("This game has no --%1.").arg("openings")};
        }
        series.openings = readOpenings(arguments.text("openings"), game, game.blankStart(series.options));
    }
    return series;
}

void save(const SeriesGame& game, const QStringList& names, const QDir& folder) {
    MatchRecord record(*game.match.game, game.match.start);
    record.match = game.match;
    record.date = QDateTime::currentDateTime();
    for (const Seat seat : game.match.start.seats) {
        const QString name = QFileInfo(names[game.playerOfSeat[seat]]).fileName();
        record.players[seat] = {.name = name.toInt() > 0 ? QString() : name, .level = name.toInt()};
    }
    const QString path = folder.filePath(QString("game-%1.zqm").arg(game.number + 1, 4, 10, QChar('0')));
    try {
        writeBytesInFolder(path, matchBytes(record));
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(path, refusal.reason())};
    }
}

QString percent(double share) {
    return QString::number(100 * share, 'f', 1) + '%';
}

} // namespace

ExitStatus match(const Arguments& arguments, const Console& console) {
    const QStringList names = arguments.text("players").trimmed().split(QRegularExpression(R"(\s*,\s*)"));
    const Series series = seriesFrom(arguments, names);
    int played = 0;
    SeriesReport report(*series.game);
    const std::vector<Tally> tallies = playSeries(series, [&](const SeriesGame& game) {
        if (arguments.has("out")) {
            save(game, names, arguments.text("out"));
        }
        for (const auto& [player, notice] : game.notices) {
            console.err << fileProblemText(names[player], notice) << Qt::endl;
        }
        if (game.forfeit) {
            console.err << Tr::tr("%1 forfeits game %2. %3")
                               .arg(names[game.forfeit->first], QString::number(game.number + 1),
                                    reasonText(game.forfeit->second))
                        << Qt::endl;
        }
        report.add(game);
        if (++played % std::max(1, series.games / 10) == 0) {
            console.err << Tr::tr("Played %1 of %2").arg(played).arg(series.games) << Qt::endl;
        }
    });
    for (qsizetype player = 0; player < names.size(); ++player) {
        const Tally& tally = tallies[player];
        console.out << names[player] << ": " << tally.wins << " wins, " << tally.draws << " draws, " << tally.losses
                    << " losses, score " << percent(tally.score()) << " (95% interval "
                    << percent(tally.interval().first) << " to " << percent(tally.interval().second) << ")\n";
    }
    console.out << (arguments.has("summary") ? report.text() : QString());
    return Success;
}

} // namespace zhanqi::cli
