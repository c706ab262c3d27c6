#include "app/cli/commands.h"
#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/game/series.h"
#include "core/registry.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QDir>

namespace zhanqi::cli {
namespace {

constexpr qint64 kMostGames = 1'000'000;
constexpr qint64 kMostJobs = 256;

std::shared_ptr<const Player> playerNamed(const Game& game, const QString& name) {
    if (name == "random") {
        return std::make_shared<RandomPlayer>();
    }
    if (name == "greedy") {
        return game.makeGreedyPlayer();
    }
    if (name.toInt() < kLowestLevel || name.toInt() > kHighestLevel) {
        throw Failure{WrongUsage, Tr::tr("A player is a level from 1 to 5, random or greedy, not “%1”.").arg(name)};
    }
    return game.makePlayer(name.toInt());
}

const Game& chosenGame(const Arguments& arguments) {
    std::vector<std::string> ids;
    for (const Game* game : allGames()) {
        ids.push_back(game->info().id);
    }
    return *findGame(arguments.choice("game", ids));
}

std::vector<Seat> chosenSeats(const Arguments& arguments, const GameInfo& info) {
    std::vector<std::string> counts(info.seatings.size());
    std::ranges::transform(info.seatings, counts.begin(),
                           [](const auto& seats) { return std::to_string(seats.size()); });
    return info.seatings[std::ranges::find(counts, arguments.choice("seats", counts)) - counts.begin()];
}

Series seriesFrom(const Arguments& arguments, const QStringList& names) {
    for (const char* option : {"game", "rules", "players", "games"}) {
        arguments.require(option);
    }
    const Game& game = chosenGame(arguments);
    Series series{.game = &game,
                  .rules = arguments.choice("rules", game.info().rules),
                  .visibility = arguments.choice("visibility", game.info().visibilities),
                  .seats = chosenSeats(arguments, game.info()),
                  .limits = arguments.searchLimits(),
                  .games = static_cast<int>(*arguments.number("games", 1, kMostGames)),
                  .jobs = static_cast<int>(arguments.number("jobs", 1, kMostJobs).value_or(1))};
    Random random(0);
    const Start start = game.randomStart(series.rules, series.visibility, series.seats, random);
    if (const int sides = game.begin(start)->snapshot(kReferee).sideCount(); names.size() != sides) {
        throw Failure{WrongUsage, Tr::tr("--players takes %1 players, one for each side.").arg(sides)};
    }
    for (const QString& name : names) {
        series.players.push_back(playerNamed(game, name));
    }
    return series;
}

void save(const SeriesGame& game, const QStringList& names, const QDir& folder) {
    MatchRecord record(*game.match.game, game.match.start);
    record.match = game.match;
    record.date = QDateTime::currentDateTime();
    for (Seat seat = 0; seat < std::ssize(record.players); ++seat) {
        const QString& name = names[game.playerOfSeat[seat]];
        if (!game.match.start.formations[seat].empty()) {
            record.players[seat] = {.name = name.toInt() > 0 ? QString() : name, .level = name.toInt()};
        }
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
    const QStringList names = arguments.text("players").toLower().remove(' ').split(',');
    const Series series = seriesFrom(arguments, names);
    int played = 0;
    const std::vector<Tally> tallies = playSeries(series, [&](const SeriesGame& game) {
        if (arguments.has("out")) {
            save(game, names, arguments.text("out"));
        }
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
    return Success;
}

} // namespace zhanqi::cli
