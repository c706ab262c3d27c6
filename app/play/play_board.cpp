#include "app/play/play_board.h"

#include "dialogs/prompts.h"
#include "views/board/move_signs.h"
#include "views/game/narration.h"
#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace zhanqi {

PlayBoard::PlayBoard() {
    resultOnShow_.setSingleShot(true);
    resultOnShow_.callOnTimeout(this, &PlayBoard::showSigns);
    connect(this, &BoardView::animationEnded, this, &PlayBoard::showResult);
    connect(this, &BoardView::touched, this, [this] {
        if (resultOnShow_.isActive()) {
            resultOnShow_.stop();
            showSigns();
        }
    });
    whenRestyled(this, [this] { showSigns(); });
}

void PlayBoard::setSession(GameSession& session) {
    session_ = &session;
    bottom_ = kNoSeat;
    connect(&session, &GameSession::played, this, &PlayBoard::showPly);
    connect(&session, &GameSession::jumped, this, &PlayBoard::showAll);
    connect(&session, &GameSession::statusChanged, this, &PlayBoard::showSigns);
    connect(&session.hints(), &Hints::ready, this, [this](const Appraisal& hint) { board().setHint(hint.move); });
    showAll();
}

void PlayBoard::showPly() {
    board().setHint(std::nullopt);
    const bool isThere = dropping_ && look().isPlainMove(session_->history().back());
    animateTo(session_->view(), session_->history(), {.travel = isThere ? 0 : pace_ * 2 / 5, .battle = pace_ * 3 / 4});
}

void PlayBoard::showAll() {
    // People who hide nothing from each other share one way up.
    const MatchHeader match = session_->header();
    const bool turns = bottom_ != session_->person() && match.hidesPieces;
    if (bottom_ == kNoSeat || turns) {
        bottom_ = session_->person();
        setStage(look(), framingOf(match, bottom_));
    }
    board().setHint(std::nullopt);
    showPosition(session_->view(), session_->history());
    showResult();
}

void PlayBoard::showResult() {
    if (session_->isOver()) {
        resultOnShow_.start(std::chrono::seconds(look().status().resultTable(session_->view()).isDecisive ? 60 : 6));
    }
    showSigns();
}

void PlayBoard::showSigns() {
    if (session_ == nullptr) {
        return;
    }
    const MatchHeader match = session_->header();
    board().setGuesses(session_->marks());
    board().setPlayers(match.players);
    const Snapshot& shown = board().snapshot();
    const Seat person = session_->person();
    board().setTray(lossesOf(look().game(), shown, person,
                             match.people().size() == 1 ? Tr::tr("Your losses")
                                                        : Tr::tr("Losses of %1").arg(look().seatName(person))));
    board().setOverlay(Overlay::March, {});
    if (const auto march = session_->march(); march && shown.pieces[march->piece].point != kNoPoint) {
        board().setOverlay(Overlay::March, [this, from = shown.pieces[march->piece].point, march](QPainter& painter) {
            paintMarch(painter, board().art(), from, march->goal);
        });
    }

    if (shown.outcome && resultOnShow_.isActive()) {
        board().setBanner(resultBanner());
    } else if (session_->isPaused() && !session_->isOver()) {
        settle();
        board().setBanner({Tr::tr("Paused"), Tr::tr("Press Space to go on.")});
    } else {
        board().setBanner({});
    }
    if (std::exchange(wasPaused_, session_->isPaused()) != session_->isPaused()) {
        refreshGhost();
    }
}

Banner PlayBoard::resultBanner() const {
    const MatchHeader match = session_->header();
    const Snapshot& end = board().snapshot();
    const bool won = end.hasWon(session_->person());
    Banner banner{resultText(look(), end.outcome)};
    if (match.people().size() == 1 && !end.outcome->winners.empty() && !(won && end.outcome->isShared)) {
        banner.title = won ? Tr::tr("Victory") : Tr::tr("Defeat");
    }
    if (!session_->history().empty()) {
        const Ply& last = session_->history().back();
        banner.detail = match.isLossOnTime(last, end) ? lossOnTimeText(look(), last) : endingText(look(), last, end);
    }
    if (ResultTable table = look().status().resultTable(end); !table.rows.isEmpty()) {
        banner.table = table.rows << QStringList{Tr::tr("Click to see the board.")};
    }
    return banner;
}

std::optional<Seat> PlayBoard::seatToPlace() const {
    const std::vector<Move> moves = session_->legalMoves();
    return moves.empty() || moves.front().isChoice() ? std::nullopt : std::optional(session_->view().turn);
}

void PlayBoard::place(Point point) {
    if (session_->isPaused() || session_->isOver()) {
        return;
    }
    const std::optional<Reason> forfeit = look().game().forfeit(session_->view(), Move::place(point));
    if (!forfeit || !session_->isPersonsTurn() || confirmForfeit(this, *forfeit)) {
        tryMove(Move::place(point));
    } else {
        emit refused(*forfeit);
    }
}

std::optional<std::vector<Move>> PlayBoard::pickUp(const Grip& grip) {
    return session_->isPaused() || session_->isOver() ? std::nullopt : MatchBoard::pickUp(grip);
}

bool PlayBoard::drop(const Grip& grip, Point to) {
    const QScopedValueRollback dropping(dropping_, true);
    return MatchBoard::drop(grip, to);
}

bool PlayBoard::offerOtherWays(Point from, Point to) {
    const March march{board().snapshot().pieceAt(from), to};
    const Game& game = look().game();
    if (std::holds_alternative<Reason>(game.march(session_->observation(), march.piece, to, true))) {
        return false;
    }
    board().setOverlay(Overlay::March,
                       [this, from, to](QPainter& painter) { paintMarch(painter, board().art(), from, to); });
    QMenu* menu = menuAt(to);
    connect(menu, &QMenu::aboutToHide, this, &PlayBoard::showSigns);
    menu->addAction(Tr::tr("March here"), this, [this, march] {
        if (const auto objection = session_->beginMarch(march)) {
            emit refused(*objection);
        }
    });
    return true;
}

void PlayBoard::rightClick(Point point) {
    const Snapshot& shown = board().snapshot();
    const PieceId piece = shown.pieceAt(point);
    if (piece == kNoPiece || shown.pieces[piece].kind != kHiddenKind) {
        return;
    }
    QMenu* menu = menuAt(point);
    const auto offer = [&](const QString& text, Kind guess) {
        menu->addAction(text, session_, [session = session_, origin = shown.pieces[piece].origin, guess] {
            session->setGuess(origin, guess);
        });
    };
    for (const Kind kind : look().game().info().kinds) {
        offer(look().pieceName(kind) + '\t' + kind, kind);
    }
    menu->addSeparator();
    offer(Tr::tr("No guess"), kHiddenKind);
}

} // namespace zhanqi
