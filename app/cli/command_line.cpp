#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/game_flags.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi::cli {
namespace {

struct Command {
    QString name;
    QString synopsis;
    QString purpose;
    QStringList options;
    qsizetype fewestOperands;
    qsizetype mostOperands;
    ExitStatus (*run)(const Arguments&, const Console&);
};

QList<Command> commands() {
    const QStringList file{"ply", "rules", "encoding", "size"};
    const QStringList limits{"time", "nodes", "threads", "seed"};
    const QStringList library{"data", "json", "limit"};
    const QStringList filter{"collection", "favourites", "tag",  "game", "rules",     "opening",   "player",
                             "mine",       "result",     "from", "to",   "min-moves", "max-moves", "text"};
    constexpr qsizetype kAny = std::numeric_limits<qsizetype>::max();
    return {
        {"check", "FILE...", Tr::tr("Print each file's length and result, or what is wrong with it."), file, 1, kAny,
         check},
        {"moves", "FILE", Tr::tr("Print the legal moves."), file, 1, 1, moves},
        {"show", "FILE [--seat S] [--json]", Tr::tr("Print the board as the referee or a seat sees it."),
         file + QStringList{"seat", "json"}, 1, 1, show},
        {"think",
         "FILE [--level 1-5] [--style S] [--request R]\n      [--time MS | --nodes N] [--threads N] [--seed N]",
         Tr::tr("Print the computer's move."), file + limits + QStringList{"level", "style", "request"}, 1, 1, think},
        {"analyse",
         "FILE [--moves N] [--find GOAL] [--without MOVE,...]\n      [--time MS | --nodes N] [--threads N] [--seed N] "
         "[--json]",
         Tr::tr("Print the best moves, with the score that each can expect, and why."),
         file + limits + QStringList{"moves", "find", "without", "json"}, 1, 1, analyse},
        {"beliefs", "FILE --seat S", Tr::tr("Print what each piece hidden from a seat is likely to be."),
         file + QStringList{"seat"}, 1, 1, beliefs},
        {"review", "FILE [--seat S] [--nodes N] [--threads N] [--seed N] [--json]",
         Tr::tr("Judge each move, and print the accuracy and the three costliest decisions."),
         file + QStringList{"seat", "nodes", "threads", "seed", "json"}, 1, 1, review},
        {"convert", "IN OUT", Tr::tr("Convert a file; formats go by extension."), file, 2, 2, convert},
        {"import",
         "PATH... [--name NAME] [--data DIR] [--json]",
         Tr::tr("Add files and folders of games to the library, as one collection."),
         {"name", "data", "json", "rules", "encoding", "size"},
         1,
         kAny,
         import},
        {"search",
         "[--collection NAME] [--tag TAG | --favourites] [--game G] [--rules R] [--opening CODE]\n      [--player NAME "
         "| --mine]"
         " [--result RESULT] [--from DATE] [--to DATE] [--min-moves N] [--max-moves N]\n"
         "      [--text WORDS] [--sort COLUMN] [--limit N] [--out FILE] [--data DIR] [--json]",
         Tr::tr("List the library's games that meet every filter, or export them."),
         library + filter + QStringList{"sort", "out"}, 0, 0, search},
        {"explore", "[FILE | --game G] [--collection NAME] [--limit N] [--data DIR] [--json]",
         Tr::tr("Gomoku: print the moves played in the file's position. Siguo and Sanguo: print the most played "
                "formations, or those like the file's, under the filters of search."),
         library + filter + QStringList{"ply", "encoding", "size"}, 0, 1, explore},
        {"backup",
         "FILE [--data DIR]",
         Tr::tr("Save games, tags, formations, ratings, scores and settings in one file."),
         {"data"},
         1,
         1,
         backup},
        {"restore",
         "FILE [--data DIR]",
         Tr::tr("Add what a backup has and the data folder lacks."),
         {"data"},
         1,
         1,
         restore},
        {"match",
         "--game G --rules R --players A,B[,C] --games N [--time MS | --nodes N] [--threads N]\n"
         "      " +
             gameFlagsSynopsis() + " [--openings FILE]\n      [--seed N] [--jobs N] [--out DIR] [--summary]",
         Tr::tr("Play computer players against each other: a level, a character, random, greedy or an engine's path.") +
             "\n    " + Tr::tr("In Siguo a level may have a style, and a partner of its own: 5:bold+3."),
         limits + gameFlags() + QStringList{"game", "players", "games", "openings", "jobs", "summary", "out"}, 0, 0,
         match},
        {"bench", "", Tr::tr("Measure the speed of the rules and of the computer player."), {}, 0, 0, bench},
    };
}

QString usage(const Command& command) {
    return QString("  zhanqi-cli %1 %2\n    %3\n").arg(command.name, command.synopsis, command.purpose);
}

QString usage() {
    QString text = Tr::tr("Usage:") + '\n';
    for (const Command& command : commands()) {
        text += usage(command);
    }
    return text + '\n' +
           Tr::tr("With a FILE, --ply N stops after N moves; --rules, --size and --encoding supply what a foreign file "
                  "does not say.") +
           '\n';
}

ExitStatus runCommand(const Command& command, const QStringList& words, const Console& console) {
    try {
        const Arguments arguments(words, command.options);
        const qsizetype operands = arguments.operands().size();
        if (operands < command.fewestOperands || operands > command.mostOperands) {
            throw Failure{WrongUsage, operands < command.fewestOperands ? Tr::tr("A file name is missing.")
                                                                        : Tr::tr("There are too many arguments.")};
        }
        return command.run(arguments, console);
    } catch (const Failure& failure) {
        console.err << failure.message << '\n' << (failure.status == WrongUsage ? usage(command) : QString());
        return failure.status;
    } catch (const std::exception& exception) {
        console.err << reasonText(reasonFor(exception)) << '\n';
        return BadInput;
    }
}

} // namespace

ExitStatus run(const QStringList& arguments, const Console& console) {
    const QString name = arguments.value(0);
    if (name == "help" || arguments.contains("--help") || arguments.contains("-h")) {
        console.out << usage();
        return Success;
    }
    if (name == "--version") {
        console.out << "zhanqi-cli " ZHANQI_VERSION "\n";
        return Success;
    }
    for (const Command& command : commands()) {
        if (command.name == name) {
            return runCommand(command, arguments, console);
        }
    }
    if (!name.isEmpty()) {
        console.err << Tr::tr("There is no command called “%1”.").arg(name) << '\n';
    }
    console.err << usage();
    return WrongUsage;
}

} // namespace zhanqi::cli
