#include "app/play/stakes_text.h"

#include "core/session/new_match.h"
#include "core/storage/rated_games.h"
#include "views/game/rating_text.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

QString oddsText(const MatchRecord& record, const Rating& rating) {
    RatedResult result = oppositionIn(record);
    const auto changeFor = [&](double score) {
        result.score = score;
        return changeText(afterResult(rating, result).value - rating.value);
    };
    return Tr::tr("Rated game: a win is %3, a loss %4\nYou %1 · Opposition %2")
        .arg(ratingText(rating), QString::number(qRound(result.opposition)), changeFor(1), changeFor(0));
}

QString ratedGameText(const MatchRecord& record, Workspace& workspace) {
    const RatingLog log = workspace.ratings(record.game());
    const QString id = identityOf(record);
    if (!log.has(id)) {
        return record.assisted ? Tr::tr("You have seen this rated game's hidden pieces, so it counts as a loss.")
                               : oddsText(record, log.current());
    }
    const std::vector<RatingLog::Entry> entries = log.entries();
    const auto entry = std::ranges::find(entries, id, &RatingLog::Entry::id);
    if (entry == entries.end()) {
        return {};
    }
    return Tr::tr("Your rating: %1 (%2) · %3")
        .arg(ratingText(entry->after), changeText(entry->change),
             titleText(lookOf(record.game()), *ladderOf(record.game()), entry->after));
}

QString tallyLine(const QString& wording, const Tally& tally) {
    return wording.arg(pointsOf(tally)).arg(tally.wins).arg(tally.draws).arg(tally.losses);
}

} // namespace

std::optional<QString> ratedProspect(const Game& game, const GameChoices& choices, Workspace& workspace) {
    MatchRecord record = newMatch(game, choices);
    if (choices.stakes == Stakes::Matched) {
        matchLevels(record, workspace.ratings(game));
    }
    // A matched game would put the seats and the board right without a word.
    const Start asked = game.blankStart(game.withPresets(choices.options));
    if (!record.rated || asked.seats != record.match.start.seats || asked.options != record.match.start.options) {
        return std::nullopt;
    }
    return oddsText(record, workspace.ratings(game).current()) + '\n' +
           Tr::tr("No hints or undo, and leaving counts as a loss.");
}

QString scoresText(const Scoreboard& scores, const Game& game) {
    const Tally unaided = scores.tally(game, false);
    const Tally assisted = scores.tally(game, true);
    QStringList lines;
    if (unaided.games() > 0 || assisted.games() == 0) {
        lines += tallyLine(Tr::tr("Score %1 (won %2, drawn %3, lost %4)"), unaided);
    }
    if (assisted.games() > 0) {
        lines += tallyLine(Tr::tr("Assisted %1 (won %2, drawn %3, lost %4)"), assisted);
    }
    return lines.join('\n');
}

QString stakesText(const RunningGame& running, Workspace& workspace) {
    const MatchRecord& record = running.record();
    if (record.rated) {
        return ratedGameText(record, workspace);
    }
    QStringList lines;
    if (!running.canResume() && workspace.scoreboard().hasGames(record.game())) {
        lines += scoresText(workspace.scoreboard(), record.game());
    }
    if (running.canResume() && workspace.scoreboard().wasCounted(record)) {
        lines += Tr::tr("This game has already been scored.");
    } else if (record.assisted) {
        lines += Tr::tr("Scored separately, since you had help.");
    }
    return record.people().size() == 1 ? lines.join('\n') : QString();
}

} // namespace zhanqi
