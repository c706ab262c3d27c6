#include "core/session/running_game.h"

#include "core/formats/files.h"
#include "core/session/new_match.h"
#include "core/session/workspace.h"
#include "core/storage/rated_games.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

/// Our own saved game names an engine by its file name, which is looked up among those that the user has added.
void findEngines(MatchRecord& record, const GameChoices& choices) {
    for (Participant& player : record.players) {
        for (const QString& path : choices.engines) {
            if (player.engine && QFileInfo(path).fileName() == player.name) {
                player.program = path;
                player.settings = choices.engineSettings.value(path);
            }
        }
    }
}

} // namespace

GameSummary summaryOf(const MatchRecord& record) {
    const Referee referee = record.match.refereeAtEnd();
    GameSummary summary{.header = record.header(),
                        .seen = referee.snapshot(record.homeSeat()),
                        .bottom = record.homeSeat(),
                        .moves = record.game().moveCount(referee.history()),
                        .isPersonsTurn = !referee.isOver() && record.players[referee.actor()].person};
    if (record.people().size() != 1 && summary.header.hidesPieces) {
        summary.seen.hideKinds();
    }
    if (summary.header.isRatedOnAClock() && !referee.isOver()) {
        summary.seen = summary.seen.withEmptyBoard();
    }
    return summary;
}

RunningGame::RunningGame(const Game& game, Workspace& workspace) : game_(game), workspace_(workspace) {
    connect(&workspace.fairPlay(), &FairPlay::lookRecorded, this, [this] {
        if (session_ && !session_->isOver()) {
            markIfLookedInto();
        }
    });
}

bool RunningGame::canResume() const {
    return session_ ? !session_->isOver() : workspace_.savedGames().has(game_);
}

std::optional<GameSummary> RunningGame::summary() const {
    try {
        if (canResume()) {
            return session_ ? summaryOf(record()) : summaryOf(readMatch(workspace_.savedGames().pathOf(game_)));
        }
    } catch (const Refusal&) {
        // Going on with it says why.
    }
    return std::nullopt;
}

bool RunningGame::mustBePlayedOut() const {
    return session_ && !session_->isOver() && record().people().size() == 1 && session_->isPersonDefeated() &&
           !isForfeited(record());
}

bool RunningGame::isSavedIn(const MatchRecord& file) const {
    return canResume() && identityOf(record()) == identityOf(file) && record().people() == file.people() &&
           record().match.tree.mainLine() == file.match.tree.mainLine();
}

std::optional<SavedGames::Unreadable> RunningGame::load() {
    if (session_ || !workspace_.savedGames().has(game_)) {
        return std::nullopt;
    }
    std::optional<MatchRecord> stored;
    std::optional<Reason> problem;
    try {
        stored = readMatch(workspace_.savedGames().pathOf(game_));
        problem = std::exchange(stored->damage, std::nullopt);
        findEngines(*stored, workspace_.preferences().choices(game_));
        if (&stored->game() != &game_) {
            throw Refusal(Code::ChangedElsewhere);
        }
        if (stored->people().empty() && game_.info().mostPeople == 1) {
            throw Refusal(Code::MissingKey, {"players"});
        }
    } catch (const Refusal& refusal) {
        stored.reset();
        problem = refusal.reason();
    }
    const QString keptAs = problem ? workspace_.savedGames().setAside(game_) : QString();
    if (stored) {
        begin(std::move(*stored));
    }
    return problem ? std::optional(SavedGames::Unreadable{*problem, keptAs}) : std::nullopt;
}

MatchRecord RunningGame::withPlayerName(MatchRecord record) {
    if (record.people().size() == 1) {
        record.players[record.personSeat()].name = workspace_.preferences().playerName();
    }
    return record;
}

MatchRecord RunningGame::newRecord(const GameChoices& choices, const std::optional<Start>& position) {
    MatchRecord fresh = newMatch(game_, choices, position);
    if (choices.stakes == Stakes::Matched && !position && ladderOf(game_) != nullptr) {
        matchLevels(fresh, workspace_.ratings(game_));
    }
    // Several people would each know the default formation.
    if (fresh.people().size() == 1 && arranges(fresh, fresh.personSeat())) {
        const FormationLibrary& library = workspace_.formations(game_);
        if (const int favourite = library.defaultRow(); favourite >= 0) {
            game_.setUp().apply(library.record(favourite).formation, fresh.personSeat(), fresh.match.start);
        }
    }
    return withPlayerName(std::move(fresh));
}

MatchRecord RunningGame::rematchRecord() {
    MatchRecord fresh = rematch(record());
    if (record().matched) {
        matchLevels(fresh, workspace_.ratings(game_));
    }
    return withPlayerName(std::move(fresh));
}

MatchRecord RunningGame::recordFrom(MatchRecord file) {
    workspace_.fairPlay().admitCopy(file);
    for (Participant& player : file.players) {
        if (player.engine) {
            player = standInFor(player);
        }
        player.guest = false;
    }
    file.rated = false;
    return file;
}

void RunningGame::begin(MatchRecord record) {
    // A game for one person has no more, whatever a file says.
    for (const Seat seat : record.people()) {
        record.players[seat].person = game_.info().mostPeople > 1 || seat == record.personSeat();
    }
    record.rated = record.rated && canBeRated(record);
    record.matched = record.matched && record.rated;
    const auto previousMatch = std::exchange(match_, std::make_unique<LiveMatch>(std::move(record)));
    const auto previousSession = std::exchange(
        session_, std::make_unique<GameSession>(*match_, workspace_.preferences(), workspace_.experience()));
    session_->setPupilsLevel(workspace_.levelReached(game_));
    filedAs_.clear();
    connect(session_.get(), &GameSession::recordChanged, this, &RunningGame::save);
    emit sessionChanged();
    save();
}

bool RunningGame::markIfLookedInto() {
    const bool isSettled = session_->isOver() && (!filedAs_.isEmpty() || workspace_.scoreboard().wasCounted(record()));
    const bool marks = !record().assisted && !isSettled && workspace_.fairPlay().wasLookedInto(record());
    if (marks) {
        session_->markAssisted();
    }
    return marks;
}

void RunningGame::save() {
    // The look may have been taken in another window.
    if (markIfLookedInto()) {
        return;
    }
    filedAs_.clear();
    saveFailure_.reset();
    try {
        workspace_.savedGames().save(record());
        if (session_->isOver()) {
            const bool abandoned = session_->view().outcome->ending == Ending::Abandoned;
            filedAs_ = workspace_.fileFinishedGame(record(),
                                                   record().people().size() == 1 && (!abandoned || hasPersonMoved()));
        }
    } catch (const Refusal& refusal) {
        saveFailure_ = refusal.reason();
    }
    emit saved();
}

} // namespace zhanqi
