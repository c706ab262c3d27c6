#include "app/play/play_board.h"

#include "dialogs/prompts.h"
#include "views/narration.h"
#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace zhanqi {

PlayBoard::PlayBoard() {
    setInput(this);
    resultOnShow_.setSingleShot(true);
    resultOnShow_.setInterval(std::chrono::seconds(6));
    resultOnShow_.callOnTimeout(this, &PlayBoard::showSigns);
    connect(this, &BoardView::animationEnded, this, &PlayBoard::showResult);
    whenRestyled(this, [this] { showSigns(); });
}

void PlayBoard::setSession(GameSession& session) {
    session_ = &session;
    setStage(look(), framingOf(session.record(), session.person()));
    connect(&session, &GameSession::played, this, &PlayBoard::showPly);
    connect(&session, &GameSession::jumped, this, &PlayBoard::showAll);
    connect(&session, &GameSession::statusChanged, this, &PlayBoard::showSigns);
    connect(&session, &GameSession::hintReady, this, [this](const Move& move) { board().setHint(move); });
    showAll();
}

void PlayBoard::showPly() {
    board().setHint(std::nullopt);
    animateTo(session_->view(), session_->history(),
              {.travel = dropping_ ? 0 : pace_ * 2 / 5, .battle = pace_ * 3 / 4});
}

void PlayBoard::showAll() {
    board().setHint(std::nullopt);
    showPosition(session_->view(), session_->history());
    showResult();
}

void PlayBoard::showResult() {
    if (session_->isOver()) {
        resultOnShow_.start();
    }
    showSigns();
}

void PlayBoard::showSigns() {
    if (session_ == nullptr) {
        return;
    }
    const MatchRecord& record = session_->record();
    board().setGuesses(record.marks);
    board().setPlayers(record.players);
    const Snapshot& shown = board().snapshot();
    board().setTray(lossesOf(look().game(), shown, session_->person(), Tr::tr("Your losses")));

    if (shown.outcome && resultOnShow_.isActive()) {
        const bool personal = record.people().size() == 1 && !shown.outcome->winners.empty();
        const QString verdict = shown.hasWon(session_->person()) ? Tr::tr("Victory") : Tr::tr("Defeat");
        board().setBanner(personal ? verdict : resultText(look(), shown.outcome),
                          session_->history().empty() ? QString()
                                                      : endingText(record, session_->history().back(), shown));
    } else if (session_->isPaused() && !session_->isOver()) {
        settle();
        board().setBanner(Tr::tr("Paused"), Tr::tr("Press Space to go on."));
    } else {
        board().setBanner({});
    }
    if (std::exchange(wasPaused_, session_->isPaused()) != session_->isPaused()) {
        refreshGhost();
    }
}

std::optional<Seat> PlayBoard::stoneToPlace() const {
    const std::vector<Move> moves = session_->legalMoves();
    return moves.empty() || moves.front().isChoice() ? std::nullopt : std::optional(session_->view().turn);
}

void PlayBoard::place(Point point) {
    if (session_->isPaused() || session_->isOver() ||
        (session_->isPersonsTurn() && !mayPlayOn(this, session_->view(), point))) {
        return;
    }
    if (const auto objection = session_->play(Move::place(point))) {
        emit refused(*objection);
    }
}

std::optional<std::vector<Point>> PlayBoard::pickUp(const Grip& grip) {
    const Snapshot& shown = board().snapshot();
    if (grip.point == kNoPoint || session_->isPaused() || session_->isOver()) {
        return std::nullopt;
    }
    if (!session_->isPersonsTurn()) {
        emit refused(Code::NotYourTurn);
        return std::nullopt;
    }
    if (shown.pieces[shown.pieceAt(grip.point)].seat != session_->person()) {
        emit refused({Code::NotYourPiece, {look().game().pointName(grip.point)}});
        return std::nullopt;
    }
    return destinationsFrom(grip.point, session_->legalMoves());
}

bool PlayBoard::drop(const Grip& grip, Point to) {
    const QScopedValueRollback dropping(dropping_, true);
    const std::optional<Reason> objection =
        to == kNoPoint ? Code::NotAMove : session_->play(Move::play(grip.point, to));
    if (objection) {
        emit refused(*objection);
    }
    return !objection;
}

void PlayBoard::rightClick(Point point, QPoint screenPosition) {
    const Snapshot& shown = board().snapshot();
    const PieceId piece = shown.pieceAt(point);
    if (piece == kNoPiece || shown.pieces[piece].kind != kHiddenKind) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, Kind guess) {
        menu->addAction(text, session_, [session = session_, origin = shown.pieces[piece].origin, guess] {
            session->setGuess(origin, guess);
        });
    };
    for (const Kind kind : look().game().formationRules()->kinds()) {
        offer(look().pieceName(kind) + '\t' + kind, kind);
    }
    menu->addSeparator();
    offer(Tr::tr("No guess"), kHiddenKind);
    menu->popup(screenPosition);
}

} // namespace zhanqi
