#include "app/play/play_page.h"

#include "dialogs/prompts.h"
#include "views/narration.h"
#include "views/style/army_colours.h"
#include "views/style/widgets.h"

#include <QEvent>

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

    QVBoxLayout* panel = besideBoard(this, board_);
    for (QWidget* widget : QList<QWidget*>{title_, score_, seats_, prompt_, message_, drawCount_, saveWarning_}) {
        panel->addWidget(widget);
    }
    panel->addWidget(moveList_, 1);
    panel->addLayout(buttonRow({undo_, hint_, pause_, skip_}));
    panel->addLayout(buttonRow({draw_, resign_, restart_}));
    panel->addWidget(makeButton(jump_, "primary"));
    panel->addWidget(makeButton(review_, "large"));
    panel->addWidget(makeButton(again_, "primary"));

    connect(board_, &PlayBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    whenRestyled(this, [this] { showStatus(); });
}

void PlayPage::makeActions() {
    undo_ = makeAction(this, Tr::later("Undo", "a move"), QKeySequence::Undo, [this] { session_->undo(); });
    hint_ = makeAction(this, Tr::later("Hint"), {"H"}, [this] { session_->requestHint(); });
    pause_ = makeAction(this, Tr::later("Pause"), {"Space"}, [this] { session_->setPaused(!session_->isPaused()); });
    pause_->setCheckable(true);
    skip_ = makeAction(this, Tr::later("Skip"), {}, [this] {
        const Snapshot view = session_->view();
        const bool fatal = view.seats[session_->person()].skips + 1 == view.skipLimit;
        if (!fatal || confirm(this, Tr::tr("This skip would defeat you. Skip anyway?"), Tr::tr("Skip"))) {
            session_->play(Move::pass());
        }
    });
    draw_ = makeAction(this, Tr::later("Offer a draw"), {}, [this] { offerDraw(); });
    resign_ = makeAction(this, Tr::later("Resign"), {}, [this] {
        if (confirm(this, Tr::tr("Resign? All your pieces leave the board."), Tr::tr("Resign"))) {
            session_->resign();
        }
    });
    restart_ = makeAction(this, Tr::later("Restart"), {"Ctrl+R"}, [this] { emit restartWanted(); });
    jump_ = makeAction(this, Tr::later("Jump to the result"), {}, [this] { session_->jumpToResult(); });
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
    connect(&session, &GameSession::hintReady, this, [this](const Move& move) {
        const QString text = QString::fromStdString(look().game().moveText(move));
        message_->say([text] { return Tr::tr("Hint: %1. The game now counts as assisted.").arg(text); });
    });
    showLine();
    showStatus();
    board_->setFocus();
    session.setHeld(blocked_ || !isVisible());
}

bool PlayPage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked || type == QEvent::Show ||
        type == QEvent::Hide) {
        blocked_ = type == QEvent::WindowBlocked;
        if (session_ != nullptr) {
            session_->setHeld(blocked_ || type == QEvent::Hide || !isVisible());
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
        rows.push_back({ply, seen});
    }
    moves_->setLine(look(), seatColours(session_->record().players), std::move(rows));
    report();
}

void PlayPage::showPly() {
    moves_->append({session_->history().back(), std::make_shared<const Snapshot>(session_->view())});
    report();
}

void PlayPage::report() {
    moveList_->scrollToBottom();
    if (session_->history().empty()) {
        message_->say([look = &look(), first = session_->view().turn] {
            return Tr::tr("%1 moves first, by lot. Click a piece and then its destination. Right-click a hidden piece "
                          "to note a guess.")
                .arg(look->seatName(first));
        });
    } else {
        message_->say([look = &look(), ply = session_->history().back(), seen = session_->view()] {
            return narrate(*look, ply, seen);
        });
    }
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
        return Tr::tr("You are out; your partner plays on");
    }
    if (!session_->isPersonsTurn()) {
        return Tr::tr("%1 to move").arg(look().seatName(view.turn));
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
    title_->setText(look().title() + " · " + look().rulesName(record.match.start.rules));
    score_->setText(scoreboard_.text(record.game()) +
                    (record.assisted ? '\n' + Tr::tr("This game counts as assisted.") : QString()));
    seats_->setSeats(look(), record.players, view);
    prompt_->setText(prompt());
    drawCount_->setVisible(!view.outcome && view.movesToDraw <= kDrawIsNear);
    drawCount_->setText(Tr::tr("Draw in %n move(s) without a battle", nullptr, view.movesToDraw));
    saveWarning_->setVisible(saveProblem_ != nullptr);
    saveWarning_->setText(saveProblem_ ? saveProblem_() : QString());
    enableActions();
}

void PlayPage::enableActions() {
    const bool over = session_->isOver();
    const bool playing = !over && !session_->isPersonDefeated();
    const bool mayMove = !session_->legalMoves().empty();
    for (QAction* action : {undo_, hint_, pause_, draw_, resign_, restart_}) {
        action->setVisible(!over);
    }
    skip_->setVisible(!over && session_->view().skipLimit > 0);
    jump_->setVisible(!over && !playing);
    review_->setVisible(over);
    again_->setVisible(over);
    undo_->setEnabled(session_->canUndo());
    hint_->setEnabled(mayMove);
    skip_->setEnabled(mayMove);
    draw_->setEnabled(playing);
    resign_->setEnabled(playing);
    pause_->setChecked(session_->isPaused());
}

void PlayPage::offerDraw() {
    if (confirm(this, Tr::tr("Offer a draw? The game ends if the other side agrees."), Tr::tr("Offer a draw")) &&
        !session_->offerDraw()) {
        message_->say(Tr::later("The other side declines the draw."));
    }
}

} // namespace zhanqi
