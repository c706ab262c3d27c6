#include "app/play/play_page.h"

#include "app/move_clipboard.h"
#include "dialogs/prompts.h"
#include "views/game/advice_text.h"
#include "views/game/narration.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QEvent>
#include <QScrollBar>

namespace zhanqi {
namespace {

constexpr int kDrawIsNear = 30;

} // namespace

PlayPage::PlayPage(const Scoreboard& scoreboard)
    : scoreboard_(scoreboard), title_(makeLabel({}, "title")), score_(makeLabel({}, "quiet")),
      prompt_(makeLabel({}, "title")), drawCount_(makeLabel({}, "warning")), saveWarning_(makeLabel({}, "warning")) {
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
        const bool alone = session_->record().people().size() == 1;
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
    copy_ = makeAction(this, Tr::later("Copy the moves"), QKeySequence::Copy,
                       [this] { copyMoves(session_->record(), *message_); });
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
    connect(&session, &GameSession::hintReady, this, [this](const Appraisal& hint) {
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
        rows.push_back({ply, seen, isLossOnTime(session_->record(), ply, *seen)});
    }
    moves_->setLine(look(), seatColours(look().game(), session_->record().players), std::move(rows));
    report();
}

void PlayPage::showPly() {
    const Ply& ply = session_->history().back();
    const auto seen = std::make_shared<const Snapshot>(session_->view());
    moves_->append({ply, seen, isLossOnTime(session_->record(), ply, *seen)});
    report();
}

void PlayPage::report() {
    moveList_->scrollToBottom();
    const std::vector<Move> moves = session_->legalMoves();
    const bool choosing = !moves.empty() && moves.front().isChoice();
    const bool instructs = session_->isPersonsTurn() || (session_->history().empty() && !session_->view().swapPending);
    const std::optional<Ply> last =
        session_->history().empty() ? std::nullopt : std::optional(session_->history().back());
    message_->say([this, last, seen = session_->view(), instructs, choosing] {
        QStringList lines;
        // The call may have come a move before the last.
        if (seen.turn != kNoSeat && seen.isInDanger(seen.turn) && last && last->find<Check>() == nullptr) {
            lines += alarmText(look(), seen, seen.turn);
        }
        if (last) {
            lines += isLossOnTime(session_->record(), *last, seen) ? lossOnTimeText(look(), *last)
                                                                   : narrate(look(), *last, seen);
        }
        return (lines << (instructs ? look().instruction(seen, choosing) : QString())).join('\n').trimmed();
    });
}

QString PlayPage::prompt() const {
    const Snapshot view = session_->view();
    if (view.outcome) {
        return resultText(look(), view.outcome);
    }
    if (session_->isPaused()) {
        return Tr::tr("Paused");
    }
    if (session_->isPersonDefeated()) {
        if (!view.count) {
            return Tr::tr("You are out; your partner plays on");
        }
        return view.seats[session_->person()].defeated ? Tr::tr("You are out") : Tr::tr("Your army is home");
    }
    if (session_->isPersonsTurn() && view.isInDanger(view.turn)) {
        return alarmText(look(), view, view.turn);
    }
    if (!session_->isPersonsTurn() || session_->record().people().size() > 1) {
        return Tr::tr("%1 to move").arg(view.swapPending ? openerName(view.actor) : look().seatName(view.turn));
    }
    const auto seconds = session_->secondsLeft();
    return seconds ? Tr::tr("Your move: %1 s").arg(*seconds) : Tr::tr("Your move");
}

void PlayPage::showStatus() {
    if (session_ == nullptr) {
        return;
    }
    const MatchRecord& record = session_->record();
    const Snapshot view = session_->view();
    title_->setText(look().title() + " · " + look().rulesName(record.match.start.rules()));
    QString remark = record.assisted ? Tr::tr("This game counts as assisted.") : QString();
    if (!view.outcome && scoreboard_.wasCounted(record)) {
        remark = Tr::tr("This game has been scored already.");
    }
    score_->setText((scoreboard_.text(record.game()) + '\n' + remark).trimmed());
    score_->setVisible(record.people().size() == 1);
    seats_->setSeats(record, view, true);
    choices_->offer(look(), session_->legalMoves());
    if (const auto& failure = session_->engineFailure()) {
        message_->warn([name = participantName(record.players[view.actor]), reason = *failure] {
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
    drawCount_->setVisible(!view.outcome && view.movesToDraw > 0 && view.movesToDraw <= kDrawIsNear);
    drawCount_->setText(Tr::tr("Draw in %n move(s) without a battle", nullptr, view.movesToDraw));
    saveWarning_->setVisible(saveProblem_ != nullptr);
    saveWarning_->setText(saveProblem_ ? saveProblem_() : QString());
    enableActions();
}

void PlayPage::enableActions() {
    const bool over = session_->isOver();
    const bool playing = !over && !session_->isPersonDefeated() && !session_->record().people().empty();
    const bool mayMove = !session_->legalMoves().empty();
    for (QAction* action : {hint_, pause_, draw_, resign_, restart_}) {
        action->setVisible(!over);
    }
    pass_->setText(look().passName(rulesInForce()));
    pass_->setIconText(pass_->text());
    pass_->setToolTip(pass_->text());
    pass_->setVisible(!over && !pass_->text().isEmpty());
    undo_->setVisible(!over || session_->canUndo());
    jump_->setVisible(!over && session_->isPersonDefeated());
    stopMarch_->setVisible(session_->isMarching());
    replaceEngine_->setVisible(session_->engineFailure().has_value());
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
    const Snapshot view = session_->view();
    const bool fatal = view.seats[session_->person()].skips + 1 == view.skipLimit;
    if (fatal && !confirm(this, Tr::tr("This skip would defeat you. Skip anyway?"), Tr::tr("Skip"))) {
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
