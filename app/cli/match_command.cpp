#include "app/cli/commands.h"
#include "app/cli/game_flags.h"
#include "app/cli/series_report.h"
#include "core/formats/decoding.h"
#include "core/formats/files.h"
#include "core/formats/ladder_json.h"
#include "core/formats/match_json.h"
#include "core/search/series.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace zhanqi::cli {
namespace {

constexpr qint64 kMostGames = 1'000'000;
constexpr qint64 kMostJobs = 256;

/// One level, as in "5" or "5:bold", or one for each of two partners, as in "5:bold+3". Empty for any other name.
std::vector<Participant> levelsNamed(const Game& game, const QString& name) {
    static const QRegularExpression kLevel(R"(^\s*0*([1-5])\s*(?::\s*(\w*)\s*)?$)");
    std::vector<Participant> levels;
    for (const QString& part : name.split('+', name.startsWith('+') ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
        const QRegularExpressionMatch parts = kLevel.match(part);
        if (!parts.hasMatch()) {
            return {};
        }
        levels.push_back({.level = parts.captured(1).toInt(), .style = parts.captured(2).toLower()});
    }
    for (const Participant& level : levels) {
        const GameInfo& info = game.info();
        if (!level.style.isEmpty() &&
            (!info.hasStyles(level.level) || std::ranges::count(info.styles, level.style.toStdString()) == 0)) {
            throw Failure{WrongUsage,
                          Tr::tr("Level %1 of this game has no style “%2”.").arg(level.level).arg(level.style)};
        }
    }
    return levels;
}

std::shared_ptr<const Player> playerNamed(const Game& game, const QString& name) {
    if (name.toLower() == "random") {
        return std::make_shared<RandomPlayer>();
    }
    if (name.toLower() == "greedy") {
        return game.makeGreedyPlayer();
    }
    if (const Character* character = findCharacter(game, name.toLower())) {
        return makeCharacterPlayer(game, *character);
    }
    if (const std::vector<Participant> levels = levelsNamed(game, name); !levels.empty()) {
        const auto make = [&](const Participant& level) {
            return game.makePlayer({level.level, level.style.toStdString()});
        };
        if (levels.size() == 1) {
            return make(levels.front());
        }
        return std::make_shared<Partnership>(make(levels.front()), make(levels.back()));
    }
    const auto mayRun = [&](const EngineProtocol& protocol) {
        return name.contains(protocol.prefix, Qt::CaseInsensitive) || QFile::exists(name);
    };
    if (std::ranges::none_of(pluginOf(game).engineProtocols, mayRun)) {
        throw Failure{WrongUsage, Tr::tr("A player is a level from 1 to 5, a character, random, greedy or, in Gomoku, "
                                         "an engine's path; not “%1”.")
                                      .arg(name)};
    }
    try {
        return makeEngine(game, name);
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(name, refusal.reason())};
    }
}

/// A line for each opening.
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
            const MatchRecord record = pluginOf(game).notations.front().parseOpening(line, start.options);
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
    const Game& game = *chosenGame(arguments);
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
        if (std::ssize(levelsNamed(game, name)) * sides > std::ssize(game.info().seating(series.options).seats)) {
            throw Failure{WrongUsage, Tr::tr("“%1” names more players than a side has.").arg(name)};
        }
        if (const Character* character = findCharacter(game, name.toLower())) {
            series.favourites[static_cast<int>(series.players.size())] = character->formations;
        }
        series.players.push_back(playerNamed(game, name));
    }
    if (arguments.has("openings")) {
        if (pluginOf(game).notations.empty()) {
            throw Failure{WrongUsage, Tr::tr("This game has no --%1.").arg("openings")};
        }
        series.openings = readOpenings(arguments.text("openings"), game, game.blankStart(series.options));
    }
    return series;
}

void save(const SeriesGame& game, const QStringList& names, const QDir& folder) {
    MatchRecord record(game.match);
    record.date = MatchDate::now();
    for (const Seat seat : game.match.start.seats) {
        const QString& name = names[game.playerOfSeat[seat]];
        const std::vector<Participant> levels = levelsNamed(record.game(), name);
        if (const Character* character = findCharacter(record.game(), name.toLower())) {
            record.players[seat] = participantFor(*character);
        } else if (levels.empty()) {
            record.players[seat] = {.name = QFileInfo(name).fileName()};
        } else {
            record.players[seat] = Partnership::isFirstOfSide(game.end, seat) ? levels.front() : levels.back();
        }
    }
    const QString path = folder.filePath(QString("game-%1.zqm").arg(game.number + 1, 4, 10, QChar('0')));
    try {
        writeBytesInFolder(path, matchBytes(record));
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(path, refusal.reason())};
    }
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
        console.out << names[player] << ": " << tallyLine(tallies[player]) << '\n';
    }
    console.out << (arguments.has("summary") ? report.text() : QString());
    return Success;
}

} // namespace zhanqi::cli
