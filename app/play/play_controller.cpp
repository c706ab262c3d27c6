#include "app/play/play_controller.h"

#include "app/move_clipboard.h"
#include "app/play/new_match.h"
#include "core/formats/files.h"
#include "dialogs/new_game_dialog.h"
#include "dialogs/progress_dialog.h"
#include "dialogs/prompts.h"
#include "views/game/narration.h"
#include "views/text/reason_text.h"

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

void PlayController::newGame(const Game& game, const std::optional<Start>& position) {
    if (!loadRunningGame()) {
        return;
    }
    Preferences& preferences = workspace_.preferences();
    GameChoices offered = preferences.choices(game);
    if (position) {
        offered.options.set(kRules, position->rules());
    }
    NewGameDialog dialog(lookOf(game), offered, position, canResume() ? retirementNotice() : QString(), &window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    preferences.setChoices(game, dialog.choices());
    MatchRecord record = newMatch(game, dialog.choices(), position);
    // Several people would each know the default formation.
    if (record.people().size() == 1 && arranges(record, record.personSeat())) {
        const FormationLibrary& library = workspace_.formations(game);
        if (const int favourite = library.defaultRow(); favourite >= 0) {
            game.setUp().apply(library.record(favourite).formation, record.personSeat(), record.match.start);
        }
    }
    setUp(record);
}

void PlayController::practise(const Game& game, const Options& options) {
    GameChoices choices{.options = options, .level = kLowestLevel};
    choices.players.fill(QString::number(kLowestLevel), std::ssize(game.info().seats));
    choices.players.first() = kPersonChoice;
    MatchRecord record = newMatch(game, choices, std::nullopt);
    record.assisted = true;
    record.date = QDateTime::currentDateTime();
    playOn(std::move(record));
}

void PlayController::setUp(const MatchRecord& record) {
    upcoming_ = record;
    toSetUp_ = record.people();
    std::erase_if(toSetUp_, [&](Seat seat) { return !arranges(record, seat); });
    setUpNext();
}

void PlayController::setUpNext() {
    if (toSetUp_.empty()) {
        begin();
        return;
    }
    const Game& game = upcoming_->game();
    SetupPage*& page = setupPages_[&game];
    if (page == nullptr) {
        page = new SetupPage(workspace_.formations(game), workspace_.library());
        page->setParent(&window_);
        connect(page, &SetupPage::ready, this, &PlayController::takeFormation);
    }
    const Seat seat = toSetUp_.front();
    const std::vector<OwnedFormation> drawn = game.setUp().formationsIn(upcoming_->match.start, {});
    page->begin(upcoming_->header(), upcoming_->match.refereeAtEnd().snapshot(seat),
                std::ranges::find(drawn, seat, &OwnedFormation::owner)->formation);
    emit pageWanted(page);
}

void PlayController::takeFormation(const Formation& formation) {
    upcoming_->game().setUp().apply(formation, toSetUp_.front(), upcoming_->match.start);
    // The last stays listed, since the game may yet fail to begin.
    if (toSetUp_.size() == 1) {
        begin();
    } else {
        toSetUp_.erase(toSetUp_.begin());
        setUpNext();
    }
}

void PlayController::begin() {
    if (retireRunningGame()) {
        upcoming_->date = QDateTime::currentDateTime();
        adopt(*upcoming_);
        emit pageWanted(playPage_);
    }
}

void PlayController::restart() {
    if (!session_->isOver() && !confirm(&window_, retirementNotice(), Tr::tr("Restart"))) {
        return;
    }
    if (retireRunningGame()) {
        setUp(rematch(running()));
    }
}

void PlayController::resume() {
    if (loadRunningGame() && session_) {
        emit pageWanted(playPage_);
    }
}

void PlayController::playOn(MatchRecord record) {
    if (!loadRunningGame()) {
        return;
    }
    const bool isRunningGame = canResume() && running().match.start == record.match.start &&
                               running().match.tree.mainLine() == record.match.tree.mainLine() &&
                               running().seed == record.seed && running().people() == record.people();
    if (!isRunningGame) {
        if ((canResume() && !confirm(&window_, retirementNotice(), Tr::tr("Play"))) || !retireRunningGame()) {
            return;
        }
        for (Participant& player : record.players) {
            player =
                player.engine
                    ? Participant{.level = kHighestLevel, .timeUsed = player.timeUsed, .timeGained = player.timeGained}
                    : player;
        }
        adopt(std::move(record));
    }
    emit pageWanted(playPage_);
}

/// Makes the saved running game the session, if there is one. False if that is cancelled, or if a bad file is in the
/// way of the next save.
bool PlayController::loadRunningGame() {
    if (session_ || !workspace_.hasRunningGame()) {
        return true;
    }
    std::optional<MatchRecord> record;
    std::optional<Reason> problem;
    try {
        const auto read = [&](const Progress& progress) {
            record = parseMatch(readSource(workspace_.runningGamePath()), progress);
        };
        if (!runWithProgress(&window_, Tr::tr("Reading the file…"), read)) {
            return false;
        }
        problem = std::exchange(record->damage, std::nullopt);
        findEngines(*record, workspace_.preferences().choices(record->game()));
        if (record->people().empty() && record->game().info().mostPeople == 1) {
            throw Refusal(Code::MissingKey, {"players"});
        }
    } catch (const Refusal& refusal) {
        record.reset();
        problem = refusal.reason();
    }
    if (problem) {
        QString keptAs;
        if (!trySaving(&window_, workspace_.runningGamePath(), [&] { keptAs = workspace_.setRunningGameAside(); })) {
            return false;
        }
        complain(&window_,
                 record ? Tr::tr("The saved game is damaged. It goes on from its last good move.")
                        : Tr::tr("The saved game cannot be read."),
                 reasonText(*problem) + "\n\n" + Tr::tr("The file is kept as %1").arg(keptAs));
    }
    if (record) {
        adopt(std::move(*record));
    }
    return true;
}

bool PlayController::isPersonOut() const {
    return session_ && !session_->isOver() && running().people().size() == 1 && session_->isPersonDefeated();
}

QString PlayController::retirementNotice() const {
    if (isPersonOut()) {
        return Tr::tr(
            "The running game will be played to its end without you, and you get the result that it comes to.");
    }
    return Tr::tr("This ends the running game. It is kept among the replays, and scored as a draw if you have moved.");
}

/// False if it is cancelled, or fails.
bool PlayController::playOut() {
    const bool wasPaused = session_->isPaused();
    session_->setPaused(true);
    std::vector<Move> moves;
    const auto play = [&, playout = session_->playout()](const Progress& progress) { moves = playout(progress); };
    bool isPlayed = false;
    try {
        isPlayed = runWithProgress(&window_, Tr::tr("Playing the game to its end…"), play);
    } catch (const Refusal& refusal) {
        tell(&window_, reasonText(refusal.reason()));
    }
    if (!isPlayed) {
        session_->setPaused(wasPaused);
        return false;
    }
    session_->finishWith(moves);
    const QString result = resultText(lookOf(running().game()), session_->view());
    tell(&window_, Tr::tr("The game was played to its end: %1.").arg(result));
    return true;
}

/// False if the game could not be filed, and the user would rather keep it than go on.
bool PlayController::retireRunningGame() {
    if (!loadRunningGame()) {
        return false;
    }
    if (isPersonOut() && !playOut()) {
        return false;
    }
    if (session_) {
        session_->abandon();
    }
    return mayQuit();
}

void PlayController::adopt(MatchRecord record) {
    Preferences& preferences = workspace_.preferences();
    if (playPage_ == nullptr) {
        playPage_ =
            new PlayPage(workspace_.scoreboard(), [this] { return workspace_.scoreboard().wasCounted(running()); });
        playPage_->setParent(&window_);
        playPage_->setPace(preferences.pace());
        connect(&preferences, &Preferences::paceChanged, playPage_, &PlayPage::setPace);
        connect(playPage_, &PlayPage::restartWanted, this, &PlayController::restart);
        connect(playPage_, &PlayPage::saveWanted, this, &PlayController::saveAs);
        connect(playPage_, &PlayPage::copyWanted, this, [this] { copyMoves(running(), playPage_->message()); });
        connect(playPage_, &PlayPage::replayWanted, this, &PlayController::replayWanted);
        connect(playPage_, &PlayPage::reviewWanted, this, [this] { emit reviewWanted(session_->person()); });
    }
    // A game for one person has no more, whatever a file says.
    for (const Seat seat : record.people()) {
        record.players[seat].person = record.game().info().mostPeople > 1 || seat == record.personSeat();
    }
    // The page refers to the previous game until it is given this one.
    const auto previousMatch = std::exchange(match_, std::make_unique<LiveMatch>(std::move(record)));
    const auto previousSession =
        std::exchange(session_, std::make_unique<GameSession>(*match_, workspace_.losingMoves()));
    session_->setPace(preferences.pace());
    connect(&preferences, &Preferences::paceChanged, session_.get(), &GameSession::setPace);
    connect(session_.get(), &GameSession::recordChanged, this, &PlayController::keep);
    playPage_->setSession(*session_);
    keep();
}

void PlayController::keep() {
    const MatchRecord& record = running();
    // The look may have been taken in another window. Marking the game brings us here again.
    const bool isSettled = session_->isOver() && workspace_.scoreboard().wasCounted(record);
    if (!record.assisted && !isSettled && workspace_.scoreboard().wasPeekedAt(record)) {
        session_->markAssisted();
        return;
    }
    filedAs_.clear();
    try {
        workspace_.saveRunningGame(record);
        if (session_->isOver()) {
            const bool abandoned = session_->view().outcome->ending == Ending::Abandoned;
            filedAs_ =
                workspace_.retire(record, record.people().size() == 1 && (!abandoned || match_->hasPersonMoved()));
            // The end shows every rank, and an earlier save may yet be played on from.
            if (!abandoned && record.game().hidesPieces(record.match.start)) {
                workspace_.scoreboard().notePeek(record);
            }
        }
        saveFailure_.reset();
        playPage_->setSaveProblem({});
    } catch (const Refusal& refusal) {
        saveFailure_ = refusal.reason();
        playPage_->setSaveProblem(
            [reason = refusal.reason()] { return Tr::tr("This game is not being saved. %1").arg(reasonText(reason)); });
    }
}

bool PlayController::saveAs() {
    const QString path = askMatchPath(&window_, running());
    if (path.isEmpty() || !trySaving(&window_, path, [&] { writeDocument(path, running()); })) {
        return false;
    }
    emit fileSaved(path);
    warnOfLosses(&window_, lossesInWriting(path, running()));
    return true;
}

bool PlayController::mayQuit() {
    if (saveFailure_) {
        keep();
    }
    if (saveFailure_) {
        const QString question = Tr::tr("The last game could not be saved. %1 Save it somewhere else?");
        if (!settleUnsaved(&window_, question.arg(reasonText(*saveFailure_)), [this] { return saveAs(); })) {
            return false;
        }
        saveFailure_.reset();
    }
    return true;
}

void PlayController::notePeek(const MatchRecord& record) {
    workspace_.scoreboard().notePeek(record);
    if (session_ && !session_->isOver() && workspace_.scoreboard().wasPeekedAt(running())) {
        session_->markAssisted();
    }
}

} // namespace zhanqi
