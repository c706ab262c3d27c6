#include "app/cli/commands.h"
#include "app/cli/file_operand.h"
#include "app/cli/filter_flags.h"
#include "app/cli/game_flags.h"
#include "app/cli/library_report.h"
#include "core/backup/backup.h"
#include "core/library/match_export.h"
#include "core/library/match_import.h"
#include "core/library/match_search.h"
#include "views/text/loss_text.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QJsonDocument>

namespace zhanqi::cli {
namespace {

void tellOf(const std::vector<FileProblem>& problems, const Console& console) {
    for (const FileProblem& problem : problems) {
        console.err << fileProblemText(problem.path, problem.reason) << '\n';
    }
}

Library existingLibrary(const Arguments& arguments) {
    Library library = libraryOf(arguments);
    if (arguments.has("data") && !library.folder().exists()) {
        throw Failure{BadInput, Tr::tr("%1: There is no such folder.").arg(arguments.text("data"))};
    }
    return library;
}

void tellOfIndex(const Library& library, const Console& console) {
    if (const std::optional<Reason> notice = indexNotice(library.folder())) {
        console.err << reasonText(*notice) << '\n';
    }
}

/// Asks a library that is up to date, and again if asking shows that its index has to be replaced.
void ask(const Arguments& arguments, const Console& console, const std::function<void(const Library&)>& question) {
    const Library library = existingLibrary(arguments);
    tellOf(library.update(), console);
    while (true) {
        try {
            question(library);
            return tellOfIndex(library, console);
        } catch (const Refusal& refusal) {
            if (!callsForUpdate(refusal.reason())) {
                throw;
            }
            library.update();
        }
    }
}

/// For work on the one file that the command names.
ExitStatus withFile(const Arguments& arguments, const Console& console,
                    const std::function<std::vector<FileProblem>(const QString&)>& work) {
    const QString path = arguments.operands().first();
    try {
        tellOf(work(path), console);
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(path, refusal.reason())};
    }
    return Success;
}

qsizetype limitOf(const Arguments& arguments, qint64 usual) {
    return arguments.number("limit", 0, std::numeric_limits<int>::max()).value_or(usual);
}

/// All of the answer as JSON, or else a line for each entry of one of its lists.
void print(const Arguments& arguments, const Console& console, const QJsonObject& answer, const QString& list,
           const std::function<QString(const QJsonObject&)>& lineOf) {
    if (arguments.has("json")) {
        console.out << QJsonDocument(answer).toJson();
        return;
    }
    for (const QJsonValue& entry : answer[list].toArray()) {
        console.out << lineOf(entry.toObject()) << '\n';
    }
}

void exportTo(const QString& target, const Library& library, std::span<const qint64> ids, const Console& console) {
    try {
        const ExportReport report = exportMatches(library, pathsOf(library, ids), target);
        tellOf(report.problems, console);
        if (!report.losses.empty()) {
            console.err << target << ": " << lossText(report.losses) << '\n';
        }
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(target, refusal.reason())};
    }
}

constexpr int kUsualExplored = 20;

void printPosition(const Arguments& arguments, const Console& console, const Match& match) {
    for (const char* flag :
         {"tag", "favourites", "opening", "player", "mine", "result", "from", "to", "min-moves", "max-moves", "text"}) {
        if (arguments.has(flag)) {
            throw Failure{WrongUsage, Tr::tr("A position is explored by --collection alone, without --%1.").arg(flag)};
        }
    }
    ask(arguments, console, [&](const Library& library) {
        ExploredPosition found = explorePosition(library, filterOf(arguments, library).collections, *match.game,
                                                 match.start, match.tree.mainLine());
        const qsizetype total = std::ssize(found.games);
        const std::span<const qint64> newest =
            std::span(found.games).last(std::min(limitOf(arguments, kUsualExplored), total));
        const QJsonObject answer{
            {"total", total}, {"moves", movesJson(*match.game, found.moves)}, {"games", gamesJson(library, newest)}};
        print(arguments, console, answer, "moves", [](const QJsonObject& move) { return scoredLine(move, "move"); });
    });
}

void printFormations(const Arguments& arguments, const Console& console, const Game& game,
                     const std::optional<Formation>& like) {
    ask(arguments, console, [&](const Library& library) {
        const FormationReport report = exploreFormations(library, game, filterOf(arguments, library), like);
        print(arguments, console, formationsJson(game, report, limitOf(arguments, kUsualExplored)), "formations",
              [](const QJsonObject& formation) { return scoredLine(formation, "formation"); });
    });
}

} // namespace

ExitStatus import(const Arguments& arguments, const Console& console) {
    const ImportReport report = importMatches(
        libraryOf(arguments), {arguments.operands(), arguments.text("name").simplified(), readOptions(arguments)});
    tellOf(report.problems, console);
    tellOf(report.warnings, console);
    tellOfIndex(libraryOf(arguments), console);
    if (arguments.has("json")) {
        console.out << QJsonDocument({{"collection", report.collection.isEmpty() ? QJsonValue() : report.collection},
                                      {"added", report.added},
                                      {"alreadyThere", report.alreadyThere},
                                      {"problems", report.notRead},
                                      {"warnings", report.warned},
                                      {"otherFiles", report.otherFiles}})
                           .toJson();
    } else {
        console.out << QString("%1 added, %2 already there, %3 not read\n")
                           .arg(report.added)
                           .arg(report.alreadyThere)
                           .arg(report.notRead);
    }
    return report.problems.empty() ? Success : BadInput;
}

ExitStatus backup(const Arguments& arguments, const Console& console) {
    return withFile(arguments, console,
                    [&](const QString& path) { return backUp(existingLibrary(arguments).folder(), path); });
}

ExitStatus restore(const Arguments& arguments, const Console& console) {
    return withFile(arguments, console,
                    [&](const QString& path) { return zhanqi::restore(path, libraryOf(arguments).folder()); });
}

ExitStatus search(const Arguments& arguments, const Console& console) {
    const std::vector<std::string> columns{"date", "game", "rules", "players", "opening", "result", "moves", "source"};
    const auto order =
        static_cast<MatchOrder>(std::ranges::find(columns, arguments.choice("sort", columns)) - columns.begin());
    const bool isDescending = order == MatchOrder::Date || order == MatchOrder::Length;
    ask(arguments, console, [&](const Library& library) {
        const std::vector<qint64> ids = searchMatches(library, filterOf(arguments, library), order,
                                                      isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
        const qsizetype total = std::ssize(ids);
        const std::span<const qint64> shown = std::span(ids).first(std::min(limitOf(arguments, total), total));
        if (arguments.has("out")) {
            exportTo(arguments.text("out"), library, shown, console);
        } else {
            print(arguments, console, {{"total", total}, {"games", gamesJson(library, shown)}}, "games", gameLine);
        }
    });
    return Success;
}

ExitStatus explore(const Arguments& arguments, const Console& console) {
    if (arguments.operands().isEmpty()) {
        arguments.require("game");
        const Game& game = *chosenGame(arguments);
        if (hasArmies(game)) {
            printFormations(arguments, console, game, std::nullopt);
        } else if (arguments.has("rules") || arguments.has("size")) {
            throw Failure{WrongUsage, Tr::tr("A position is explored by --collection alone, without --%1.")
                                          .arg(arguments.has("rules") ? "rules" : "size")};
        } else {
            printPosition(arguments, console, {&game, game.blankStart(), {}});
        }
        return Success;
    }
    const QString path = arguments.operands().first();
    const Document document = load(path, arguments, console);
    if (const auto* formation = std::get_if<FormationRecord>(&document)) {
        if (const std::optional<Start> start = formation->game->setUp().startOf(formation->formation)) {
            printPosition(arguments, console, {formation->game, *start, {}});
        } else {
            printFormations(arguments, console, *formation->game, formation->formation);
        }
    } else if (const Match& match = std::get<MatchRecord>(document).match; !hasArmies(*match.game)) {
        printPosition(arguments, console, match);
    } else {
        throw Failure{BadInput, fileProblemText(path, Code::NotAFormation)};
    }
    return Success;
}

} // namespace zhanqi::cli
