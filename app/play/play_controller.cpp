#include "app/play/play_controller.h"

#include "app/play/new_match.h"
#include "core/formats/files.h"
#include "dialogs/prompts.h"
#include "views/style/army_colours.h"
#include "views/text/reason_text.h"

namespace zhanqi {
namespace {

QString retirementNotice() {
    return Tr::tr("This ends the running game. It is kept among the replays, and scored as a draw if you have moved.");
}

Formation personsFormation(const MatchRecord& record) {
    return record.game().formationRules().parse(record.match.start.formations[record.personSeat()]);
}

} // namespace

void PlayController::newGame(const Game& game) {
    Preferences& preferences = workspace_.preferences();
    NewGameDialog dialog(lookOf(game), preferences.choices(game), canResume() ? retirementNotice() : QString(),
                         &window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    preferences.setChoices(game, dialog.choices());
    const MatchRecord record = newMatch(game, dialog.choices());
    const FormationLibrary& library = workspace_.formations(game);
    const int favourite = library.defaultRow();
    setUp(record, favourite < 0 ? personsFormation(record) : library.record(favourite).formation);
}

void PlayController::setUp(MatchRecord record, const Formation& formation) {
    if (setupPage_ == nullptr) {
        setupPage_ = new SetupPage;
        setupPage_->setParent(&window_);
        connect(setupPage_, &SetupPage::ready, this, &PlayController::begin);
    }
    setupPage_->begin(workspace_.formations(record.game()),
                      {.bottom = record.personSeat(), .colours = seatColours(record.players)},
                      record.match.start.seats(), record.players, formation);
    upcoming_ = std::move(record);
    emit pageWanted(setupPage_);
}

void PlayController::begin(const Formation& formation) {
    if (retireRunningGame()) {
        upcoming_->match.start.formations[upcoming_->personSeat()] = upcoming_->game().formationRules().text(formation);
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
        setUp(rematch(session_->record()), personsFormation(session_->record()));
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
                               session_->record().players == record.players;
    if (!isRunningGame) {
        if ((canResume() && !confirm(&window_, retirementNotice(), Tr::tr("Play"))) || !retireRunningGame()) {
            return;
        }
        adopt(std::move(record));
    }
    emit pageWanted(playPage_);
}

/// Makes the saved running game the session, if there is one. False if a bad file is in the way of the next save.
bool PlayController::loadRunningGame() {
    if (session_ || !workspace_.hasRunningGame()) {
        return true;
    }
    std::optional<MatchRecord> record;
    std::optional<Reason> problem;
    try {
        record = readMatch(workspace_.runningGamePath());
        problem = std::exchange(record->damage, std::nullopt);
        if (record->personSeat() == kNoSeat) {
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

/// False if the game could not be filed, and the user would rather keep it than go on.
bool PlayController::retireRunningGame() {
    if (!loadRunningGame()) {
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
    record.assisted = record.assisted || workspace_.scoreboard().wasPeekedAt(record.match);
    const auto previous = std::exchange(session_, std::make_unique<GameSession>(std::move(record)));
    session_->setPace(preferences.pace());
    connect(&preferences, &Preferences::paceChanged, session_.get(), &GameSession::setPace);
    connect(session_.get(), &GameSession::recordChanged, this, &PlayController::keep);
    playPage_->setSession(*session_);
    keep();
}

void PlayController::keep() {
    const MatchRecord& record = session_->record();
    try {
        workspace_.saveRunningGame(record);
        if (session_->isOver()) {
            const bool abandoned = session_->view().outcome->ending == Ending::Abandoned;
            workspace_.retire(record, !abandoned || session_->hasPersonMoved());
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

void PlayController::notePeek(const Match& match) {
    workspace_.scoreboard().notePeek(match);
    if (session_ && session_->record().match.start == match.start) {
        session_->markAssisted();
    }
}

} // namespace zhanqi
