#include "app/cli/commands.h"
#include "app/cli/file_operand.h"
#include "app/cli/position_report.h"
#include "app/cli/review_report.h"
#include "core/formats/files.h"
#include "core/formats/losses.h"
#include "core/game/state_text.h"
#include "views/text/loss_text.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QThread>

namespace zhanqi::cli {
namespace {

constexpr int kMovesAnalysed = 3;
constexpr int kMostMovesAnalysed = 1000;

MatchRecord loadRecord(const Arguments& arguments, const Console& console) {
    const QString path = arguments.operands().first();
    Document document = load(path, arguments, console);
    if (auto* record = std::get_if<MatchRecord>(&document)) {
        return std::move(*record);
    }
    const auto& formation = std::get<FormationRecord>(document);
    std::optional<Start> start = formation.game->setUp().startOf(formation.formation);
    if (!start) {
        throw Failure{BadInput, fileProblemText(path, Code::NotAMatch)};
    }
    MatchRecord record(*formation.game, std::move(*start));
    record.match.start.options.set(kRules, arguments.choice("rules", formation.game->info().rules()));
    try {
        record.match.refereeAtEnd();
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(path, refusal.reason())};
    }
    return record;
}

/// At the end of a game that goes on.
Referee refereeForAMove(const MatchRecord& record, const Arguments& arguments) {
    Referee referee = record.match.refereeAtEnd();
    if (referee.isOver()) {
        throw Failure{BadInput, fileProblemText(arguments.operands().first(), Code::GameOver)};
    }
    return referee;
}

/// One that points has a point's name in place of the word POINT.
std::string requestIn(const Arguments& arguments, const Game& game) {
    const QString text = arguments.text("request").trimmed().toLower();
    const std::string form = text.section(':', 0, 0).toStdString() + ":POINT";
    const bool points = std::ranges::count(game.info().requests, form) > 0 &&
                        game.parsePoint(text.section(':', 1).toStdString()) != kNoPoint;
    return points ? text.toStdString() : arguments.choice("request", game.info().requests);
}

std::vector<Move> movesLeftOut(const Arguments& arguments, const Game& game, const Referee& referee) {
    if (arguments.has("without") && game.info().goals.empty()) {
        throw Failure{WrongUsage, Tr::tr("Moves cannot be excluded from analysis in this game.")};
    }
    std::vector<Move> moves;
    for (const QString& word : arguments.text("without").split(',', Qt::SkipEmptyParts)) {
        try {
            if (const auto objection = referee.objection(moves.emplace_back(game.parseMove(word.toStdString())))) {
                throw Refusal(*objection);
            }
        } catch (const Refusal& refusal) {
            throw Failure{WrongUsage, "--without " + word + ": " + reasonText(refusal.reason())};
        }
    }
    return moves;
}

QString summary(const Document& document) {
    if (const auto* record = std::get_if<MatchRecord>(&document)) {
        const Referee referee = record->match.refereeAtEnd();
        return QString("%1 moves, %2")
            .arg(QString::number(referee.history().size()),
                 QString::fromStdString(stateText(record->game(), referee.snapshot(kReferee))));
    }
    const auto& record = std::get<FormationRecord>(document);
    return QString::fromStdString(record.game->setUp().summary(record.formation));
}

Seat chosenSeat(const Arguments& arguments, const Match& match) {
    const Seat seat = match.game->parseSeat(arguments.choice("seat", match.game->info().seats));
    if (std::ranges::count(match.start.seats, seat) == 0) {
        throw Failure{WrongUsage, fileProblemText(arguments.operands().first(), Code::SeatNotPlaying)};
    }
    return seat;
}

} // namespace

ExitStatus check(const Arguments& arguments, const Console& console) {
    ExitStatus status = Success;
    for (const QString& path : arguments.operands()) {
        try {
            const QString line = path + ": " + summary(load(path, arguments, console));
            console.out << line << '\n';
        } catch (const Failure& failure) {
            if (failure.status == WrongUsage) {
                throw;
            }
            console.out << failure.message << '\n';
            status = BadInput;
        }
    }
    return status;
}

ExitStatus moves(const Arguments& arguments, const Console& console) {
    const Match match = loadRecord(arguments, console).match;
    for (const Move& move : match.refereeAtEnd().legalMoves()) {
        console.out << QString::fromStdString(match.game->moveText(move)) << '\n';
    }
    return Success;
}

ExitStatus show(const Arguments& arguments, const Console& console) {
    const QString path = arguments.operands().first();
    const Document document = load(path, arguments, console);
    const auto* record = std::get_if<MatchRecord>(&document);
    const Game& game = record != nullptr ? record->game() : *std::get<FormationRecord>(document).game;
    const Seat seat = game.parseSeat(arguments.choice("seat", game.info().seats));
    Snapshot snapshot;
    if (record == nullptr) {
        snapshot = std::get<FormationRecord>(document).snapshot(seat);
    } else {
        snapshot = record->match.refereeAtEnd().snapshot(arguments.has("seat") ? Viewpoint(seat) : kReferee);
        if (arguments.has("seat") && !snapshot.seats[seat].present) {
            throw Failure{WrongUsage, fileProblemText(path, Code::SeatNotPlaying)};
        }
    }
    if (arguments.has("json")) {
        console.out << positionJson(game, snapshot);
    } else {
        console.out << QString::fromStdString(game.diagram(snapshot))
                    << (record == nullptr ? summary(document) : QString::fromStdString(stateText(game, snapshot)))
                    << '\n';
    }
    return Success;
}

ExitStatus think(const Arguments& arguments, const Console& console) {
    const auto level = static_cast<int>(arguments.number("level", kLowestLevel, kHighestLevel).value_or(kHighestLevel));
    const SearchLimits limits = arguments.searchLimits();
    const MatchRecord record = loadRecord(arguments, console);
    const Game& game = record.game();
    const Referee referee = refereeForAMove(record, arguments);
    const ComputerProfile profile{level, arguments.choice("style", game.info().styles),
                                  arguments.has("request") ? requestIn(arguments, game)
                                                           : record.players[referee.actor()].request.toStdString()};
    const Decision decision = game.makePlayer(profile)->choose(record.briefing(referee), limits, {});
    console.out << QString::fromStdString(game.moveText(decision.move)) << '\n';
    return Success;
}

ExitStatus analyse(const Arguments& arguments, const Console& console) {
    AnalysisRequest request{
        .limits = arguments.searchLimits(),
        .moves = static_cast<int>(arguments.number("moves", 1, kMostMovesAnalysed).value_or(kMovesAnalysed))};
    const MatchRecord record = loadRecord(arguments, console);
    const Referee referee = refereeForAMove(record, arguments);
    Observation observation = referee.observe(referee.turn());
    observation.people = record.header().humans();
    const Game& game = record.game();
    if (arguments.has("find")) {
        request.goal = arguments.choice("find", game.info().goals);
    }
    request.leftOut = movesLeftOut(arguments, game, referee);
    const Analysis analysis = game.analyse(observation, request, {});
    console.out << (arguments.has("json") ? analysisJson(game, analysis) : analysisText(game, analysis));
    return Success;
}

ExitStatus beliefs(const Arguments& arguments, const Console& console) {
    arguments.require("seat");
    const MatchRecord record = loadRecord(arguments, console);
    const Match& match = record.match;
    Observation observation = match.refereeAtEnd().observe(chosenSeat(arguments, match));
    observation.people = record.header().humans();
    console.out << beliefsJson(*match.game, observation);
    return Success;
}

ExitStatus review(const Arguments& arguments, const Console& console) {
    const SearchLimits limits = arguments.searchLimits();
    const MatchRecord record = loadRecord(arguments, console);
    const Match& match = record.match;
    const std::vector seats = arguments.has("seat") ? std::vector{chosenSeat(arguments, match)} : match.start.seats;
    const ReviewRequest request{.seats = seats,
                                .people = record.header().humans(),
                                .nodes = limits.nodes.value_or(0),
                                .threads = arguments.has("threads") ? limits.threads : QThread::idealThreadCount(),
                                .seed = arguments.has("seed") ? limits.seed : 0};
    const ReviewReport report(record, seats, reviewMatch(match, request, {}));
    console.out << (arguments.has("json") ? report.json() : report.text());
    return Success;
}

ExitStatus convert(const Arguments& arguments, const Console& console) {
    const QString in = arguments.operands().first();
    const QString out = arguments.operands().last();
    const Document document = load(in, arguments, console);
    try {
        if (const auto* record = std::get_if<MatchRecord>(&document)) {
            if (record->hasRulesInDoubt() && record->match.refereeAtEnd().isOver()) {
                throw Failure{BadInput, Tr::tr("Nothing is written. Name the rules with --rules.")};
            }
            requireOriginalSurvives(in, out, *record);
        }
        std::visit([&](const auto& record) { writeDocument(out, record); }, document);
    } catch (const Refusal& refusal) {
        throw Failure{BadInput, fileProblemText(out, refusal.reason())};
    }
    const Losses losses = std::visit([&](const auto& record) { return lossesInWriting(out, record); }, document);
    if (!losses.empty()) {
        console.err << out << ": " << lossText(losses) << '\n';
    }
    return Success;
}

} // namespace zhanqi::cli
