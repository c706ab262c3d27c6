#include "app/play/play_controller.h"

#include "app/play/new_match.h"
#include "core/formats/files.h"
#include "dialogs/progress_dialog.h"
#include "dialogs/prompts.h"
#include "views/game/narration.h"
#include "views/text/reason_text.h"

namespace zhanqi {
namespace {

/// Our own saved game names an engine by its file name, which is looked up among those that the user has added.
void findEngines(MatchRecord& record, const QStringList& added) {
    for (Participant& player : record.players) {
        for (const QString& path : added) {
            if (player.engine && QFileInfo(path).fileName() == player.name) {
                player.program = path;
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
    offered.terms.rules = position ? position->rules : offered.terms.rules;
    NewGameDialog dialog(lookOf(game), offered, position, canResume() ? retirementNotice() : QString(), &window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    preferences.setChoices(game, dialog.choices());
    MatchRecord record = newMatch(game, dialog.choices(), position);
    // Several people would each know the default formation.
    if (game.formationRules() != nullptr && record.people().size() == 1) {
        const FormationLibrary& library = workspace_.formations(game);
        if (const int favourite = library.defaultRow(); favourite >= 0) {
            record.match.start.setUps[record.personSeat()] =
                game.formationRules()->text(library.record(favourite).formation);
        }
    }
    setUp(record);
}

void PlayController::setUp(const MatchRecord& record) {
    upcoming_ = record;
    toSetUp_ = record.game().formationRules() == nullptr ? std::vector<Seat>() : record.people();
    setUpNext();
}

void PlayController::setUpNext() {
    if (toSetUp_.empty()) {
        begin();
        return;
    }
    if (setupPage_ == nullptr) {
        setupPage_ = new SetupPage;
        setupPage_->setParent(&window_);
        connect(setupPage_, &SetupPage::ready, this, [this](const Formation& army) {
            upcoming_->match.start.setUps[toSetUp_.front()] = upcoming_->game().formationRules()->text(army);
            // The last stays listed, since the game may yet fail to begin.
            if (toSetUp_.size() == 1) {
                begin();
            } else {
                toSetUp_.erase(toSetUp_.begin());
                setUpNext();
            }
        });
    }
    const MatchRecord& record = *upcoming_;
    const Seat seat = toSetUp_.front();
    setupPage_->begin(workspace_.formations(record.game()), framingOf(record, seat), record.match.start.seats,
                      record.players, record.game().formationRules()->parse(record.match.start.setUps[seat]));
    emit pageWanted(setupPage_);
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
        setUp(rematch(session_->record()));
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
    const bool isRunningGame = canResume() && session_->record().match.start == record.match.start &&
                               session_->record().match.tree.mainLine() == record.match.tree.mainLine() &&
                               session_->record().seed == record.seed && session_->record().people() == record.people();
    if (!isRunningGame) {
        if ((canResume() && !confirm(&window_, retirementNotice(), Tr::tr("Play"))) || !retireRunningGame()) {
            return;
        }
        for (Participant& player : record.players) {
            player = player.engine ? Participant{.level = kHighestLevel, .timeUsed = player.timeUsed} : player;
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
        findEngines(*record, workspace_.preferences().choices(record->game()).engines);
        if (record->people().empty() && !record->game().info().freeSeating) {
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
    return session_ && !session_->isOver() && session_->record().people().size() == 1 && session_->isPersonDefeated();
}

QString PlayController::retirementNotice() const {
    if (isPersonOut()) {
        return Tr::tr(
            "The running game will be played to its end without you, and you get the result that it comes to.");
    }
    return Tr::tr("This ends the running game. It is kept among the replays, and scored as a draw if you have moved.");
}

/// False if it is cancelled.
bool PlayController::playOut() {
    const bool wasPaused = session_->isPaused();
    session_->setPaused(true);
    std::vector<Move> moves;
    const auto play = [&, playout = session_->playout()](const Progress& progress) { moves = playout(progress); };
    if (!runWithProgress(&window_, Tr::tr("Playing the game to its end…"), play)) {
        session_->setPaused(wasPaused);
        return false;
    }
    session_->finishWith(moves);
    const QString result = resultText(lookOf(session_->record().game()), session_->view().outcome);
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
        playPage_ = new PlayPage(workspace_.scoreboard());
        playPage_->setParent(&window_);
        playPage_->setPace(preferences.pace());
        connect(&preferences, &Preferences::paceChanged, playPage_, &PlayPage::setPace);
        connect(playPage_, &PlayPage::restartWanted, this, &PlayController::restart);
        connect(playPage_, &PlayPage::saveWanted, this, &PlayController::saveAs);
        connect(playPage_, &PlayPage::reviewWanted, this, [this] { emit replayWanted(session_->record()); });
    }
    // A game without free seating has one person, whatever a file says.
    for (const Seat seat : record.people()) {
        record.players[seat].person = record.game().info().freeSeating || seat == record.personSeat();
    }
    const auto previous =
        std::exchange(session_, std::make_unique<GameSession>(std::move(record), workspace_.regrets()));
    session_->setPace(preferences.pace());
    connect(&preferences, &Preferences::paceChanged, session_.get(), &GameSession::setPace);
    connect(session_.get(), &GameSession::recordChanged, this, &PlayController::keep);
    playPage_->setSession(*session_);
    keep();
}

void PlayController::keep() {
    const MatchRecord& record = session_->record();
    // The look may have been taken in another window. Marking the game brings us here again.
    const bool isSettled = session_->isOver() && workspace_.scoreboard().wasCounted(record);
    if (!record.assisted && !isSettled && workspace_.scoreboard().wasPeekedAt(record)) {
        session_->markAssisted();
        return;
    }
    try {
        workspace_.saveRunningGame(record);
        if (session_->isOver()) {
            const bool abandoned = session_->view().outcome->ending == Ending::Abandoned;
            workspace_.retire(record, record.people().size() == 1 && (!abandoned || session_->hasPersonMoved()));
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
    const QString path = askMatchPath(&window_, session_->record());
    if (path.isEmpty() || !trySaving(&window_, path, [&] { writeDocument(path, session_->record()); })) {
        return false;
    }
    emit fileSaved(path);
    warnOfLosses(&window_, lossesInWriting(path, session_->record()));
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
    if (session_ && !session_->isOver() && workspace_.scoreboard().wasPeekedAt(session_->record())) {
        session_->markAssisted();
    }
}

} // namespace zhanqi
