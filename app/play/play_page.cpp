#include "app/play/play_page.h"

#include "core/formats/files.h"
#include "dialogs/prompts.h"
#include "views/game/advice_text.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QEvent>
#include <QScrollBar>

namespace zhanqi {

PlayPage::PlayPage(const Scoreboard& scoreboard, std::function<bool()> wasScored)
    : scoreboard_(scoreboard), wasScored_(std::move(wasScored)), title_(makeLabel({}, "title")),
      score_(makeLabel({}, "quiet")), prompt_(makeLabel({}, "title")), drawCount_(makeLabel({}, "warning")),
      saveWarning_(makeLabel({}, "warning")) {
    makeActions();
    score_->setObjectName("score");
    prompt_->setObjectName("prompt");
    drawCount_->setObjectName("drawCount");
    saveWarning_->setObjectName("saveWarning");
    moveList_->setSelectionMode(QAbstractItemView::NoSelection);
    // The last move stays in sight when the list is laid out anew.
    connect(moveList_->verticalScrollBar(), &QScrollBar::rangeChanged, moveList_, &QListView::scrollToBottom,
            Qt::QueuedConnection);

    QVBoxLayout* panel = besideBoard(this, board_);
    for (QWidget* widget :
         QList<QWidget*>{title_, score_, seats_, prompt_, message_, choices_, drawCount_, saveWarning_}) {
        panel->addWidget(widget);
    }
    panel->addWidget(moveList_, 1);
    panel->addLayout(buttonRow({undo_, hint_, pause_, pass_}));
    panel->addLayout(buttonRow({draw_, resign_, restart_}));
    panel->addWidget(makeButton(replaceEngine_, "primary"));
    panel->addWidget(makeButton(stopMarch_, "primary"));
    panel->addWidget(makeButton(jump_, "primary"));
    panel->addWidget(makeButton(review_, "large"));
    panel->addWidget(makeButton(again_, "primary"));

    connect(board_, &PlayBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(choices_, &ChoiceBar::chosen, this, [this](const Move& choice) { session_->play(choice); });
    connect(curtain_, &Curtain::lifted, this, [this] {
        session_->handOver();
        board_->setFocus();
    });
    beforeCurtain_.setSingleShot(true);
    beforeCurtain_.callOnTimeout(this, &PlayPage::drawCurtain);
    whenRestyled(this, [this] { showStatus(); });
}

void PlayPage::setPace(int milliseconds) {
    board_->setPace(milliseconds);
    beforeCurtain_.setInterval(milliseconds * 5 / 4);
}

void PlayPage::drawCurtain() {
    if (const Seat awaited = session_->awaitedPerson(); awaited != kNoSeat) {
        curtain_->lowerFor(look(), awaited);
    }
}

void PlayPage::makeActions() {
    undo_ = makeAction(this, Tr::later("Undo", "a move"), QKeySequence::Undo, [this] { session_->undo(); });
    hint_ = makeAction(this, Tr::later("Hint"), {"H"}, [this] { session_->requestHint(); });
    pause_ = makeAction(this, Tr::later("Pause"), {"Space"}, [this] { session_->setPaused(!session_->isPaused()); });
    pause_->setCheckable(true);
    pass_ = makeAction(this, Tr::later("Pass"), {}, [this] { pass(); });
    draw_ = makeAction(this, Tr::later("Offer a draw"), {}, [this] { offerDraw(); });
    resign_ = makeAction(this, Tr::later("Resign"), {}, [this] {
        const QString seat = look().seatName(session_->view().seatHeldBy(session_->person()));
        const bool alone = session_->header().people().size() == 1;
        if (confirm(this, alone ? Tr::tr("Resign this game?") : Tr::tr("Resign for %1?").arg(seat), Tr::tr("Resign"))) {
            session_->resign();
        }
    });
    restart_ = makeAction(this, Tr::later("Restart"), {"Ctrl+R"}, [this] { emit restartWanted(); });
    jump_ = makeAction(this, Tr::later("Jump to the result"), {}, [this] { session_->jumpToResult(); });
    stopMarch_ = makeAction(this, Tr::later("Stop the march"), {"Esc"}, [this] { session_->stopMarch(); });
    replaceEngine_ = makeAction(this, Tr::later("Let Zhanqi play for it"), {}, [this] {
        session_->replaceEngine();
        report();
    });
    copy_ = makeAction(this, Tr::later("Copy the moves"), QKeySequence::Copy, [this] { emit copyWanted(); });
    review_ = makeAction(this, Tr::later("Replay this game"), {}, [this] { emit reviewWanted(); });
    again_ = makeAction(this, Tr::later("Play again"), {}, [this] { emit restartWanted(); });
    makeAction(this, Tr::later("Save as…"), QKeySequence::Save, [this] { emit saveWanted(); });
}

void PlayPage::setSession(GameSession& session) {
    session_ = &session;
    board_->setSession(session);
    connect(&session, &GameSession::played, this, &PlayPage::showPly);
    connect(&session, &GameSession::jumped, this, &PlayPage::showLine);
    connect(&session, &GameSession::statusChanged, this, &PlayPage::showStatus);
    connect(&session.hints(), &Hints::failed, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(&session.hints(), &Hints::ready, this, [this](const Appraisal& hint) {
        message_->say([look = &look(), hint] { return Tr::tr("Hint: %1").arg(adviceText(*look, hint)); });
    });
    showLine();
    showStatus();
    board_->setFocus();
    drawCurtain();
    session.setHeld(blocked_ || !shown_);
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

void PlayPage::setSaveProblem(const Text& problem) {
    saveProblem_ = problem;
    showStatus();
}

void PlayPage::showLine() {
    const auto seen = std::make_shared<const Snapshot>(session_->view());
    std::vector<MoveListModel::Row> rows(1);
    for (const Ply& ply : session_->history()) {
        rows.push_back({ply, seen, session_->header().isLossOnTime(ply, *seen)});
    }
    moves_->setLine(look(), seatColours(look().game(), session_->header().players), std::move(rows));
    report();
}

void PlayPage::showPly() {
    const Ply& ply = session_->history().back();
    const auto seen = std::make_shared<const Snapshot>(session_->view());
    moves_->append({ply, seen, session_->header().isLossOnTime(ply, *seen)});
    report();
}

void PlayPage::report() {
    moveList_->scrollToBottom();
    const std::vector<Move> moves = session_->legalMoves();
    std::optional<StatusText::Task> task;
    if (session_->isPersonsTurn()) {
        task = !moves.empty() && moves.front().isChoice() ? StatusText::Task::Choose : StatusText::Task::Move;
    } else if (session_->history().empty()) {
        task = StatusText::Task::Wait;
    }
    const std::optional<Ply> last =
        session_->history().empty() ? std::nullopt : std::optional(session_->history().back());
    message_->say([this, last, seen = session_->view(), task] {
        QStringList lines;
        if (last && !seen.outcome) {
            lines += look().status().reminder(seen, *last);
        }
        if (last) {
            lines += session_->header().isLossOnTime(*last, seen) ? lossOnTimeText(look(), *last)
                                                                  : narrate(look(), *last, seen);
        }
        return (lines << (task ? look().status().instruction(seen, *task) : QString())).join('\n').trimmed();
    });
}

QString PlayPage::prompt() const {
    const StatusText& status = look().status();
    const Snapshot view = session_->view();
    if (view.outcome) {
        return resultText(look(), view.outcome);
    }
    if (session_->isPaused()) {
        return Tr::tr("Paused");
    }
    if (session_->isPersonDefeated()) {
        return status.afterLastTurn(view, session_->person());
    }
    if (QString alarm = status.alarm(view, view.turn); session_->isPersonsTurn() && !alarm.isEmpty()) {
        return alarm;
    }
    if (!session_->isPersonsTurn() || session_->header().people().size() > 1) {
        const QString mover = status.mover(view);
        return Tr::tr("%1 to move").arg(mover.isEmpty() ? look().seatName(view.turn) : mover);
    }
    const auto seconds = session_->secondsLeft();
    return seconds ? Tr::tr("Your move: %1 s").arg(*seconds) : Tr::tr("Your move");
}

void PlayPage::showStatus() {
    if (session_ == nullptr) {
        return;
    }
    const MatchHeader match = session_->header();
    const Snapshot view = session_->view();
    title_->setText(look().title() + " · " + look().rulesName(match.options.rules()));
    QString remark = session_->isAssisted() ? Tr::tr("This game counts as assisted.") : QString();
    if (!view.outcome && wasScored_()) {
        remark = Tr::tr("This game has been scored already.");
    }
    score_->setText((scoreboard_.text(*match.game) + '\n' + remark).trimmed());
    score_->setVisible(match.people().size() == 1);
    seats_->setSeats(match, view, true);
    choices_->offer(look(), session_->legalMoves());
    if (const auto& failure = session_->computerFailure()) {
        message_->warn([name = participantName(match.players[view.actor]), reason = *failure] {
            return Tr::tr("%1 was stopped. %2 The game is kept; Space tries again.").arg(name, reasonText(reason));
        });
    }
    if (const auto& notice = session_->engineNotice()) {
        message_->warn(*notice);
    }
    if (const auto& halt = session_->halt(); halt && session_->awaitedPerson() == kNoSeat) {
        message_->warn([reason = *halt] { return Tr::tr("The march has halted. %1").arg(reasonText(reason)); });
    }
    if (session_->awaitedPerson() == kNoSeat) {
        curtain_->takeAway();
    } else if (!beforeCurtain_.isActive()) {
        beforeCurtain_.start();
    }
    prompt_->setText(prompt());
    drawCount_->setText(view.outcome ? QString() : look().status().countdown(view));
    drawCount_->setVisible(!drawCount_->text().isEmpty());
    saveWarning_->setVisible(saveProblem_ != nullptr);
    saveWarning_->setText(saveProblem_ ? saveProblem_() : QString());
    enableActions();
}

void PlayPage::enableActions() {
    const bool over = session_->isOver();
    const bool playing = !over && !session_->isPersonDefeated() && !session_->header().people().empty();
    const bool mayMove = !session_->legalMoves().empty();
    for (QAction* action : {hint_, pause_, draw_, resign_, restart_}) {
        action->setVisible(!over);
    }
    const QString passName = look().passName(rulesInForce());
    pass_->setText(passName);
    pass_->setIconText(passName);
    pass_->setToolTip(passName);
    pass_->setVisible(!over && !passName.isEmpty());
    undo_->setVisible(!over || session_->canUndo());
    jump_->setVisible(!over && session_->isPersonDefeated());
    stopMarch_->setVisible(session_->isMarching());
    replaceEngine_->setVisible(session_->computerFailure() &&
                               session_->header().players[session_->view().actor].engine);
    copy_->setVisible(hasMoveText(look().game()));
    review_->setVisible(over);
    again_->setVisible(over);
    undo_->setEnabled(session_->canUndo());
    hint_->setEnabled(mayMove);
    pass_->setEnabled(mayMove);
    draw_->setEnabled(playing);
    resign_->setEnabled(playing);
    pause_->setChecked(session_->isPaused());
}

void PlayPage::pass() {
    const QString question = look().status().passQuestion(session_->view(), session_->person());
    if (!question.isEmpty() && !confirm(this, question, look().passName(rulesInForce()))) {
        return;
    }
    if (const auto objection = session_->play(Move::pass())) {
        message_->warn(*objection);
    }
}

void PlayPage::offerDraw() {
    if (confirm(this, Tr::tr("Offer a draw? The game ends if the other side agrees."), Tr::tr("Offer a draw")) &&
        !session_->offerDraw()) {
        message_->say(Tr::later("The other side declines the draw."));
    }
}

} // namespace zhanqi
