#include "app/play/play_page.h"

#include "views/game/character_look.h"
#include "views/game/player_text.h"
#include "views/play/play_context.h"
#include "views/play/play_text.h"
#include "views/prompts/prompts.h"
#include "views/style/announcement.h"
#include "views/style/theme.h"
#include "views/text/advice_text.h"
#include "views/text/reason_text.h"

#include <QEvent>
#include <QScrollBar>

namespace zhanqi {

PlayPage::PlayPage(const GameLook& look, Text stakes) : look_(look), stakes_(std::move(stakes)) {
    makeActions();
    drawCount_->hide();
    // The last move stays in sight when the list is laid out anew.
    const auto keepInSight = [this] {
        if (session_ != nullptr && !lookBack_.isActive()) {
            moveList_->scrollToBottom();
        }
    };
    connect(moveList_->verticalScrollBar(), &QScrollBar::rangeChanged, this, keepInSight, Qt::QueuedConnection);

    addCells(column_, {vbox({prompt_, title_, opening_, score_}, 0),
                       opponent_,
                       seats_,
                       marks_,
                       drawCount_,
                       saveWarning_,
                       {moveList_, 1},
                       message_,
                       choices_,
                       buttons_});
    QBoxLayout* rows = setLayoutOf(buttons_, vbox({}));
    for (QAction* action : {replaceEngine_, jump_, watch_, handOver_, return_, reconsider_, again_}) {
        rows->addWidget(makeButton(action, "primary"));
    }
    QBoxLayout* often = buttonRow({insist_, undo_, hint_, pause_, review_, replay_});
    often->addWidget(makeMoreButton(QList<QAction*>{coach_, nullptr, pass_, draw_, resign_, restart_, nullptr} +
                                    lookBacks_ + QList<QAction*>{nullptr} + exports_));
    rows->addLayout(often);

    connect(board_, &PlayBoard::plyShown, this, &PlayPage::showPly);
    connect(board_, &PlayBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(moveList_, &QListView::pressed, this, [this](const QModelIndex& row) { lookBack_.goTo(row.row()); });
    connect(&lookBack_, &LookBack::moved, this, [this] {
        showMessage();
        showStatus();
    });
    connect(choices_, &ChoiceBar::chosen, this, [this](const Move& choice) { session_->play(choice); });
    connect(curtain_, &Curtain::lifted, this, [this] {
        session_->handOver();
        board_->setFocus();
    });
    whenRestyled(this, [this] {
        stakesAreStale_ = true;
        showStatus();
    });
}

void PlayPage::drawCurtain() {
    if (const Seat awaited = session_->awaitedPerson(); awaited != kNoSeat) {
        curtain_->lowerFor(look_, awaited);
    }
}

void PlayPage::makeActions() {
    undo_ = makeAction(this, Tr::later("Undo", "a move"), QKeySequence::Undo, [this] { session_->undo(); });
    hint_ = makeAction(this, Tr::later("Hint"), {"H"}, [this] { session_->requestHint(); });
    coach_ = makeToggle(this, Tr::later("Coach: stop me before a blunder"), {},
                        [this] { emit coachSwitched(coach_->isChecked()); });
    reconsider_ = makeAction(this, Tr::later("Take it back"), {"Backspace"}, [this] { session_->reconsider(); });
    insist_ = makeAction(this, Tr::later("Play it anyway"), {}, [this] { session_->insist(); });
    pause_ = makeToggle(this, Tr::later("Pause"), {"Space"}, [this] { session_->setPaused(!session_->isPaused()); });
    pass_ = makeAction(this, Tr::later("Pass"), {}, [this] { pass(); });
    draw_ = makeAction(this, Tr::later("Offer a draw"), {}, [this] { offerDraw(); });
    resign_ = makeAction(this, Tr::later("Resign"), {}, [this] {
        const QString seat = look_.seatName(session_->view().seatHeldBy(session_->person()));
        const bool alone = session_->header().people().size() == 1;
        if (confirm(this, alone ? Tr::tr("Resign this game?") : Tr::tr("Resign for %1?").arg(seat), Tr::tr("Resign"))) {
            session_->resign();
        }
    });
    restart_ = makeAction(this, Tr::later("Restart"), {"Ctrl+R"}, [this] { emit restartWanted(); });
    jump_ = makeAction(this, Tr::later("Skip to the result"), {}, [this] { session_->jumpToResult(); });
    watch_ = makeAction(this, Tr::later("Watch the rest"), {}, [this] { session_->watchTheRest(); });
    handOver_ = makeAction(this, Tr::later("Hand over the screen"), {"Ctrl+Return"}, [this] { drawCurtain(); });
    replaceEngine_ = makeAction(this, Tr::later("Let Zhanqi take over"), {}, [this] {
        session_->replaceEngine();
        showMessage();
    });
    for (const TextNotation& notation : pluginOf(look_.game()).notations) {
        exports_ += makeAction(this, Tr::later("Copy the moves"), QKeySequence::Copy,
                               [this, &notation] { emit copyWanted(&notation); });
    }
    lookBacks_ += makeAction(this, Tr::later("Replay the last round"), {"R"}, [this] { lookBack_.replayRound(); });
    lookBacks_ +=
        makeAction(this, Tr::later("One move back"), {"PgUp"}, [this] { lookBack_.goTo(lookBack_.ply() - 1); });
    lookBacks_ +=
        makeAction(this, Tr::later("One move forward"), {"PgDown"}, [this] { lookBack_.goTo(lookBack_.ply() + 1); });
    return_ = makeAction(this, Tr::later("Back to the game"), {"Esc"}, [this] { lookBack_.leave(); });
    review_ = makeAction(this, Tr::later("Review"), {}, [this] { emit reviewWanted(); });
    replay_ = makeAction(this, Tr::later("Replay", "a game that has ended"), {}, [this] { emit replayWanted(); });
    again_ = makeAction(this, Tr::later("Play again"), {}, [this] {
        if (leadsToCourse()) {
            emit courseWanted();
        } else {
            session_->nextOpponent() != nullptr ? emit nextOpponentWanted() : emit restartWanted();
        }
    });
    exports_ += makeAction(this, Tr::later("Save as…"), QKeySequence::Save, [this] { emit saveWanted(); });
}

void PlayPage::setSession(GameSession& session, bool isInCourse) {
    qDeleteAll(std::exchange(gamePanels_, {}));
    session_ = &session;
    isInCourse_ = isInCourse;
    lookBack_.setSession(session);
    board_->setSession(session);
    connect(&session, &GameSession::jumped, this, &PlayPage::showLine);
    connect(&session, &GameSession::statusChanged, this, &PlayPage::showStatus);
    connect(&session, &GameSession::timeRunningOut, this, [] { playSound(Sound::Clock); });
    connect(&session, &GameSession::hintFailed, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(&session, &GameSession::hintFound, this, [this](const Appraisal& hint) {
        message_->say([look = &look_, hint, seen = session_->view()] {
            return Tr::tr("Hint: %1").arg(adviceText(look->game(), hint, seen));
        });
    });
    for (const auto makePanel : look_.info().playPanels) {
        gamePanels_ += makePanel({session, lookBack_, *board_, *message_, *column_, *moveList_, *buttons_});
    }
    showLine();
    showStatus();
    board_->setFocus();
    drawCurtain();
    session_->setHeld(blocked_ || !shown_);
}

bool PlayPage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked) {
        blocked_ = type == QEvent::WindowBlocked;
    } else if (type == QEvent::Show || type == QEvent::Hide) {
        shown_ = type == QEvent::Show;
    } else {
        return Page::event(event);
    }
    if (session_ != nullptr) {
        session_->setHeld(blocked_ || !shown_);
        // Whoever comes back to the page need not be the person who left it.
        if (type == QEvent::Hide && !event->spontaneous()) {
            session_->takeScreenBack();
        } else if (type == QEvent::Show) {
            drawCurtain();
        }
    }
    return Page::event(event);
}

void PlayPage::noteSave(const std::optional<Reason>& failure) {
    saveFailure_ = failure;
    stakesAreStale_ = true;
    showStatus();
}

void PlayPage::showLine() {
    const MatchHeader match = session_->header();
    std::vector<MoveListModel::Row> rows;
    for (Snapshot& view : session_->views()) {
        const Ply ply = rows.empty() ? Ply{} : session_->history()[rows.size() - 1];
        const bool lostOnTime = match.isLossOnTime(ply, view);
        rows.push_back({ply, std::make_shared<const Snapshot>(std::move(view)), lostOnTime});
    }
    moves_->setLine(look_, seatColours(look_.game(), match.players), std::move(rows));
    showMessage();
}

void PlayPage::showPly() {
    const Ply& ply = board_->board().history().back();
    const auto seen = std::make_shared<const Snapshot>(board_->board().snapshot());
    moves_->append({ply, seen, session_->header().isLossOnTime(ply, *seen)});
    if (!board_->isBehind()) {
        showMessage();
        showStatus();
    }
}

void PlayPage::showMessage() {
    if (lookBack_.isActive()) {
        moveList_->setCurrentIndex(moves_->index(lookBack_.ply()));
        moveList_->scrollTo(moveList_->currentIndex());
        message_->say({});
    } else {
        moveList_->setCurrentIndex({});
        moveList_->scrollToBottom();
        message_->say([this] { return guidance(*session_); });
    }
}

void PlayPage::showStatus() {
    if (session_ == nullptr || board_->isBehind()) {
        return;
    }
    if (std::exchange(stakesAreStale_, false)) {
        showText(score_, stakes_());
    }
    const MatchHeader match = session_->header();
    const Snapshot view = session_->view();
    title_->setText(look_.title() + " · " + look_.rulesName(match.options.rules()));
    showText(opening_, look_.status().openingName(view));
    // An empty board would give wrong counts.
    if (!session_->isConcealed()) {
        seats_->setSeats(match, view, true);
        seats_->setVisible(seats_->hasStandings() || !board_->board().hasPlates());
        showText(drawCount_, view.outcome ? QString() : look_.status().countdown(view));
    }
    showText(marks_, view.outcome ? marksVerdict(look_.game(), view, session_->marks()) : QString());
    showText(saveWarning_,
             saveFailure_ ? Tr::tr("This game is not being saved. %1").arg(reasonText(*saveFailure_)) : QString());
    choices_->offer(look_, lookBack_.isActive() ? std::vector<Move>() : session_->legalMoves());
    if (const auto& failure = session_->computerFailure()) {
        message_->warn([name = participantName(match.players[view.actor]), reason = *failure] {
            return Tr::tr("%1 has stopped. %2 Your game is safe. Press Space to try again.")
                .arg(name, reasonText(reason));
        });
    }
    if (const auto& notice = session_->engineNotice()) {
        message_->warn([reason = *notice] { return reasonText(reason); });
    }
    if (session_->awaitedPerson() == kNoSeat) {
        curtain_->takeAway();
    } else if (session_->isScreenVacant()) {
        drawCurtain();
    }
    const QString before = prompt_->text();
    prompt_->setText(lookBack_.isActive() && !view.outcome ? Tr::tr("Looking back: move %1 of %2")
                                                                 .arg(look_.game().moveCount(lookBack_.history()))
                                                                 .arg(look_.game().moveCount(session_->history()))
                                                           : promptText(*session_));
    // The computer's turns are told by its moves.
    if (prompt_->text() != before && (session_->isPersonsTurn() || session_->isPaused() || view.outcome)) {
        announce(*this, prompt_->text());
    }
    showOpponent();
    showCoach();
    enableActions();
}

/// It speaks before the person's first move, and at the end.
void PlayPage::showOpponent() {
    const QString id = session_->opponent() != nullptr ? QString::fromStdString(session_->opponent()->id) : QString();
    const CharacterWords words = characterWords(id);
    const Snapshot view = session_->view();
    QString speech =
        std::ranges::count(session_->history(), session_->person(), &Ply::actor) == 0 ? words.greeting : QString();
    if (view.outcome && !view.outcome->winners.empty() && !view.outcome->isShared) {
        speech = view.hasWon(session_->person()) ? words.afterLosing : words.afterWinning;
    }
    opponent_->setVisible(!id.isEmpty() && (!speech.isEmpty() || !board_->board().hasPlates()));
    if (!opponent_->isHidden()) {
        opponent_->present(id, words.name, speech);
    }
    const Character* next = session_->nextOpponent();
    setWords(again_, leadsToCourse()   ? Tr::tr("Go on with the course")
                     : next != nullptr ? Tr::tr("Next: %1").arg(participantName(participantFor(*next)))
                                       : Tr::tr("Play again"));
}

QStringList PlayPage::ruleTopics() const {
    const Snapshot view = session_->view();
    if (view.outcome || !look_.status().alarm(view, view.turn).isEmpty()) {
        return {view.outcome ? "end" : "check"};
    }
    // A choice that is due belongs to one of the options.
    QStringList topics;
    if (std::ranges::any_of(session_->legalMoves(), &Move::isChoice)) {
        const Options options = session_->header().options;
        for (const auto& [name, value] : options.values()) {
            topics += name == kRules ? QString() : QString::fromStdString(value);
        }
    }
    return topics;
}

void PlayPage::showCoach() {
    const std::optional<ReviewedMove> objection = lookBack_.isActive() ? std::nullopt : session_->coachsObjection();
    if (objection) {
        message_->warn([game = &look_.game(), move = *objection, seen = session_->view()] {
            return Tr::tr("Wait: %1 looks like a blunder. %2")
                .arg(commentaryOf(*game).proposal(move.played, seen), faultText(*game, move, seen, seen));
        });
        board_->board().setLine(objection->played.line, theme().danger);
    } else if (isCoachOnShow_) {
        board_->board().setLine({});
        showMessage();
    }
    isCoachOnShow_ = objection.has_value();
}

void PlayPage::enableActions() {
    const bool over = session_->isOver();
    const bool playing = !over && !session_->isPersonDefeated() && !session_->header().people().empty();
    const bool mayMove = !session_->legalMoves().empty() && !lookBack_.isActive();
    for (QAction* action : {pause_, draw_, resign_}) {
        action->setVisible(!over);
    }
    restart_->setVisible(!over || session_->nextOpponent() != nullptr);
    // A copy of a rated game could be analysed, or looked into.
    const bool isRated = session_->header().rated;
    for (QAction* action : exports_) {
        action->setEnabled(over || !isRated);
    }
    hint_->setVisible(!over && !isRated && !isCoachOnShow_);
    coach_->setVisible(!over && session_->mayBeCoached());
    coach_->setChecked(session_->isCoached());
    reconsider_->setVisible(isCoachOnShow_);
    insist_->setVisible(isCoachOnShow_);
    const QString passName = look_.passName(rulesInForce());
    setWords(pass_, passName);
    pass_->setVisible(!over && !passName.isEmpty());
    undo_->setVisible(((!over && !isRated) || session_->canUndo()) && !isCoachOnShow_);
    jump_->setVisible(!over && session_->isPersonDefeated() && !session_->isJumping());
    watch_->setVisible(session_->isJumping());
    handOver_->setVisible(session_->awaitedPerson() != kNoSeat && !lookBack_.isActive());
    return_->setVisible(lookBack_.isActive() && !over);
    replaceEngine_->setVisible(session_->computerFailure() &&
                               session_->header().players[session_->view().actor].engine);
    review_->setVisible(over && !session_->header().people().empty());
    replay_->setVisible(over);
    again_->setVisible(over);
    undo_->setEnabled(session_->canUndo());
    hint_->setEnabled(mayMove);
    pass_->setEnabled(mayMove);
    draw_->setEnabled(playing);
    resign_->setEnabled(playing);
    pause_->setChecked(session_->isPaused());
}

void PlayPage::pass() {
    const QString question = look_.status().passQuestion(session_->view(), session_->person());
    if (!question.isEmpty() && !confirm(this, question, look_.passName(rulesInForce()))) {
        return;
    }
    if (const auto objection = session_->play(Move::pass())) {
        message_->warn(*objection);
    }
}

void PlayPage::offerDraw() {
    if (confirm(this, Tr::tr("Offer a draw? The game ends if the other side agrees."), Tr::tr("Offer a draw")) &&
        !session_->offerDraw()) {
        message_->say(Tr::later("Your draw offer was declined."));
    }
}

} // namespace zhanqi
