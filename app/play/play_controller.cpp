#include "app/play/play_controller.h"

#include "app/navigator.h"
#include "app/open_files.h"
#include "app/play/stakes_text.h"
#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/session/new_match.h"
#include "core/storage/rated_games.h"
#include "dialogs/new_game_dialog.h"
#include "views/game/narration.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/text/reason_text.h"

namespace zhanqi {

PlayController::PlayController(const Game& game, Navigator& navigator)
    : game_(game), navigator_(navigator), workspace_(navigator.workspace()), running_(workspace_.runningGame(game)),
      window_(&navigator) {
    connect(&running_, &RunningGame::sessionChanged, this, &PlayController::showSession);
    connect(&running_, &RunningGame::saved, this, &PlayController::noteSave);
}

void PlayController::noteSave() {
    playPage_->noteSave(running_.saveFailure());
    // Play moves on to a character that this game has opened.
    const GameSession& session = *running_.session();
    if (const Character* next = session.nextOpponent();
        next != nullptr && next == workspace_.scoreboard().nextOpponent(game_)) {
        if (const GameChoices last = workspace_.preferences().choices(game_);
            last.stakes == Stakes::Casual && findCharacter(game_, last.character) == session.opponent()) {
            workspace_.preferences().setChoices(game_, withOpponent(last, *next));
        }
    }
}

void PlayController::proceed(const std::function<void()>& step) {
    navigator_.leave([&] {
        if (loadSavedGame()) {
            step();
        }
    });
}

/// False if a bad file is in the way of the next save.
bool PlayController::loadSavedGame() {
    std::optional<SavedGames::Unreadable> problem;
    if (!trySaving(window_, workspace_.savedGames().pathOf(game_), [&] { problem = running_.load(); })) {
        return false;
    }
    if (problem) {
        complain(window_,
                 running_.session() != nullptr
                     ? Tr::tr("The saved game is damaged. You can carry on from the last move that could be read.")
                     : Tr::tr("The saved game cannot be read."),
                 reasonText(problem->reason) + "\n\n" + Tr::tr("The file is kept as %1").arg(problem->keptAs));
    }
    return true;
}

void PlayController::newGame(const std::optional<Start>& position) {
    proceed([&] {
        GameChoices offered = workspace_.preferences().choices(game_);
        if (!workspace_.preferences().hasChoices(game_) && !position && !charactersOf(game_).empty()) {
            offered = withOpponent(offered, charactersOf(game_).front());
        }
        if (position) {
            offered.options.set(kRules, position->rules());
        }
        NewGameDialog dialog(lookOf(game_), workspace_.scoreboard(), offered, position,
                             running_.canResume() ? endingNotice() : QString(), window_);
        if (!position && ladderOf(game_) != nullptr) {
            dialog.offerStakes(
                [this](const GameChoices& choices) { return ratedProspect(game_, choices, workspace_); });
        }
        if (dialog.exec() == QDialog::Accepted) {
            opponentInCourse_ = nullptr;
            workspace_.preferences().setChoices(game_, dialog.choices());
            setUp(running_.newRecord(dialog.choices(), position));
        }
    });
}

void PlayController::playAtOnce() {
    const bool isFirst = !workspace_.preferences().hasChoices(game_);
    if (running_.canResume() || (isFirst && charactersOf(game_).empty())) {
        newGame();
    } else if (isFirst) {
        playAgainst(charactersOf(game_).front());
    } else {
        proceed([this] { setUp(running_.newRecord(workspace_.preferences().choices(game_))); });
    }
}

void PlayController::playAgainst(const Character& character, const std::string& rules, bool isInCourse) {
    proceed([&] {
        if (running_.canResume() && !confirm(window_, endingNotice(), Tr::tr("End it and start a new one"))) {
            return;
        }
        opponentInCourse_ = isInCourse ? &character : nullptr;
        const bool isFirst = !workspace_.preferences().hasChoices(game_);
        GameChoices choices = workspace_.preferences().choices(game_);
        const bool meetsCharacters = isFirst || (!choices.character.isEmpty() && choices.stakes == Stakes::Casual);
        choices = withOpponent(choices, character);
        choices.options =
            fitOptions(game_, choices.options.with(kRules, rules.empty() ? choices.options.rules() : rules));
        if (meetsCharacters) {
            workspace_.preferences().setChoices(game_, choices);
        }
        if (isFirst) {
            upcoming_ = running_.newRecord(choices);
            upcomingSources_.clear();
            if (const Seat person = upcoming_->personSeat(); arranges(*upcoming_, person)) {
                game_.setUp().apply(workspace_.formations(game_).usual(), person, upcoming_->match.start);
            }
            beginUpcoming();
        } else {
            setUp(running_.newRecord(choices));
        }
    });
}

void PlayController::playRated() {
    proceed([this] {
        if (!running_.canResume() || confirm(window_, endingNotice(), Tr::tr("End it and start a new one"))) {
            GameChoices choices = workspace_.preferences().choices(game_);
            choices.stakes = Stakes::Matched;
            setUp(running_.newRecord(choices));
        }
    });
}

void PlayController::resume() {
    proceed([this] {
        if (running_.session() != nullptr) {
            showGame();
        }
    });
}

void PlayController::playOn(const MatchRecord& record) {
    proceed([&] {
        if (!running_.isSavedIn(record)) {
            std::optional<MatchRecord> copy;
            if (!tryOpening(window_, {}, [&] { copy = running_.recordFrom(record); }) ||
                (running_.canResume() && !confirm(window_, endingNotice(), Tr::tr("Play"))) || !endRunningGame()) {
                return;
            }
            runningSources_.clear();
            running_.begin(std::move(*copy));
        }
        showGame();
    });
}

bool PlayController::isAdmitted(const MatchRecord& record) {
    return attempt(window_, Tr::tr("The game cannot begin."), {}, [&] { workspace_.fairPlay().admitNewGame(record); });
}

void PlayController::setUp(const MatchRecord& record, ArmySources sources) {
    if (isAdmitted(record)) {
        upcoming_ = record;
        upcomingSources_ = std::move(sources);
        toSetUp_ = record.people();
        std::erase_if(toSetUp_, [&](Seat seat) { return !arranges(record, seat); });
        setUpNext();
    }
}

void PlayController::setUpNext() {
    if (toSetUp_.empty()) {
        beginUpcoming();
        return;
    }
    if (setupPage_ == nullptr) {
        navigator_.addPage(setupPage_ = new SetupPage(workspace_.formations(game_), workspace_.library()));
        connect(setupPage_, &SetupPage::ready, this, &PlayController::takeFormations);
    }
    const Seat seat = toSetUp_.front();
    const Snapshot seen = upcoming_->match.refereeAtEnd().snapshot(seat);
    std::vector<OwnedFormation> armies = game_.setUp().formationsIn(upcoming_->match.start, {});
    // The person arranges their own, and that of a computer partner whose ranks they will see.
    std::erase_if(armies, [&](const OwnedFormation& army) {
        const bool isShown = std::ranges::find(seen.pieces, army.owner, &SeenPiece::seat)->kind != kHiddenKind;
        const bool isPartners = seen.seats[army.owner].side == seen.seats[seat].side;
        return army.owner != seat && !(isShown && isPartners && !upcoming_->players[army.owner].person);
    });
    std::ranges::stable_partition(armies, [seat](const OwnedFormation& army) { return army.owner == seat; });
    setupPage_->begin(upcoming_->header(), seen, armies, upcomingSources_);
    navigator_.showPlay(setupPage_, game_);
}

void PlayController::takeFormations(const std::vector<OwnedFormation>& armies) {
    for (const auto& [seat, formation] : armies) {
        game_.setUp().apply(formation, seat, upcoming_->match.start);
    }
    upcomingSources_ = setupPage_->sources();
    // The last stays listed, since the game may yet fail to begin.
    if (toSetUp_.size() == 1) {
        beginUpcoming();
    } else {
        toSetUp_.erase(toSetUp_.begin());
        setUpNext();
    }
}

void PlayController::beginUpcoming() {
    // Another window may have begun a game during the set-up.
    if (isAdmitted(*upcoming_) && endRunningGame()) {
        upcoming_->date = MatchDate::now();
        MatchRecord record = *upcoming_;
        drawArmies(record, runningSources_ = upcomingSources_);
        running_.begin(std::move(record));
        showGame();
    }
}

void PlayController::restart() {
    if (isAdmitted(running_.record()) &&
        (!running_.canResume() || confirm(window_, endingNotice(), Tr::tr("Restart"))) && endRunningGame()) {
        setUp(running_.rematchRecord(), runningSources_);
    }
}

QString PlayController::endingNotice() const {
    if (running_.mustBePlayedOut()) {
        return Tr::tr("The computer will finish your current game, and that result counts for you.");
    }
    if (running_.record().rated) {
        return running_.hasPersonMoved()
                   ? Tr::tr("Your current game will end. It is rated, so it counts as a loss.")
                   : Tr::tr("Your current game will end. You have not moved, so it does not count.");
    }
    return Tr::tr("Your current game will end and go to Replays. If you have moved, it counts as a draw.");
}

/// False if it is cancelled, or fails.
bool PlayController::playOut() {
    GameSession& session = *running_.session();
    const bool wasPaused = session.isPaused();
    session.setPaused(true);
    std::vector<Move> moves;
    const auto play = [&, playout = session.playout()](const Progress& progress) { moves = playout(progress); };
    bool isPlayed = false;
    try {
        isPlayed = runWithProgress(window_, Tr::tr("Finishing the game…"), play);
    } catch (const Refusal& refusal) {
        tell(window_, reasonText(refusal.reason()));
    }
    if (!isPlayed) {
        session.setPaused(wasPaused);
        return false;
    }
    session.finishWith(moves);
    tell(window_, Tr::tr("Your last game: %1.").arg(resultText(lookOf(game_), session.view())));
    return true;
}

/// False if the game could not be filed, and the user would rather keep it than go on.
bool PlayController::endRunningGame() {
    if (running_.mustBePlayedOut() && !playOut()) {
        return false;
    }
    if (running_.session() != nullptr) {
        running_.session()->abandon();
    }
    return settleSaveFailure();
}

void PlayController::showGame() {
    // Going back to a set-up would end this game without a warning.
    navigator_.forget(setupPage_);
    navigator_.showPlay(playPage_, game_);
}

void PlayController::showSession() {
    if (playPage_ == nullptr) {
        navigator_.addPage(playPage_ =
                               new PlayPage(lookOf(game_), [this] { return stakesText(running_, workspace_); }));
        connect(playPage_, &PlayPage::restartWanted, this, &PlayController::restart);
        connect(playPage_, &PlayPage::nextOpponentWanted, this,
                [this] { playAgainst(*running_.session()->nextOpponent(), playPage_->rulesInForce()); });
        connect(playPage_, &PlayPage::courseWanted, this, [this] { navigator_.showLesson(game_); });
        connect(playPage_, &PlayPage::saveWanted, this, &PlayController::saveAs);
        connect(playPage_, &PlayPage::copyWanted, this, [this](const TextNotation* notation) {
            playPage_->message().copy([&] { return notation->write(running_.record()).trimmed(); });
        });
        connect(playPage_, &PlayPage::replayWanted, this, &PlayController::showReplay);
        connect(playPage_, &PlayPage::reviewWanted, this, [this] {
            if (ReplayPage* studio = showReplay()) {
                const GameSession& game = *running_.session();
                navigator_.showReview(*studio, game.view().seatHeldBy(game.person()));
                navigator_.forget(studio);
            }
        });
        connect(playPage_, &PlayPage::coachSwitched, this,
                [this](bool isOn) { workspace_.preferences().setSwitch(kCoach, isOn); });
    }
    GameSession& session = *running_.session();
    playPage_->setSession(session, session.opponent() != nullptr && session.opponent() == opponentInCourse_);
}

/// From the library where possible, so that a review is kept there.
ReplayPage* PlayController::showReplay() {
    return QFile::exists(running_.filedAs()) ? openFile(navigator_, running_.filedAs())
                                             : navigator_.showReplay(running_.record());
}

bool PlayController::saveAs() {
    const MatchRecord& record = running_.record();
    const QString path = askMatchPath(window_, game_, record.shownDate());
    if (path.isEmpty() || !trySaving(window_, path, [&] { writeDocument(path, record); })) {
        return false;
    }
    workspace_.preferences().noteRecentFile(path);
    warnOfLosses(window_, lossesInWriting(path, record));
    return true;
}

bool PlayController::settleSaveFailure() {
    if (running_.saveFailure()) {
        running_.save();
    }
    const QString question = Tr::tr("The last game could not be saved. %1 Save it somewhere else?");
    if (running_.saveFailure() &&
        !settleUnsaved(window_, question.arg(reasonText(*running_.saveFailure())), [this] { return saveAs(); })) {
        return false;
    }
    running_.forgetSaveFailure();
    return true;
}

} // namespace zhanqi
