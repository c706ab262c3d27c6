#include "views/play/play_board.h"

#include "core/session/marks.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/play/play_text.h"
#include "views/prompts/prompts.h"

#include <QScopedValueRollback>

namespace zhanqi {

PlayBoard::PlayBoard(LookBack& lookBack) : lookBack_(lookBack) {
    resultOnShow_.setSingleShot(true);
    resultOnShow_.callOnTimeout(this, &PlayBoard::dismissResult);
    connect(&lookBack, &LookBack::moved, this, &PlayBoard::showLookBack);
    connect(this, &BoardView::animationEnded, this, [this] {
        if (std::exchange(isActingLive_, false)) {
            showResult();
            emit plyShown();
        } else {
            showMarks();
        }
    });
    connect(this, &BoardView::touched, this, [this] {
        if (resultOnShow_.isActive()) {
            dismissResult();
        }
    });
    whenRestyled(this, [this] { showSigns(); });
}

void PlayBoard::setSession(GameSession& session) {
    session_ = &session;
    setPointCommands({});
    bottom_ = kNoSeat;
    resultOnShow_.stop();
    connect(&session, &GameSession::played, this, &PlayBoard::showPly);
    connect(&session, &GameSession::jumped, this, &PlayBoard::showAll);
    connect(&session, &GameSession::statusChanged, this, &PlayBoard::showSigns);
    connect(&session, &GameSession::hintFound, this, [this](const Appraisal& hint) { board().setHint(hint.move); });
    showAll();
}

bool PlayBoard::isBehind() const {
    // Before the session tells of a move it saves the game, and the panel hears of that.
    const bool isUntold =
        !isAnimating() && !lookBack_.isActive() && board().history().size() < session_->history().size();
    return isActingLive_ || isUntold;
}

void PlayBoard::showPly() {
    board().setHint(std::nullopt);
    settle();
    isActingLive_ = true;
    // A move that ends looking back is on the board already.
    const int pace = board().snapshot() == session_->view() ? 0 : board().options().pace;
    animateTo(session_->view(), session_->history(), {pace * 2 / 5, pace * 3 / 4, dropping_});
}

void PlayBoard::showAll() {
    isActingLive_ = false;
    // People who hide nothing from each other share one way up.
    const MatchHeader match = session_->header();
    const bool turns = bottom_ == kNoSeat || (bottom_ != session_->person() && match.hidesPieces);
    if (std::exchange(wasConcealed_, session_->isConcealed()) != session_->isConcealed() || turns) {
        bottom_ = session_->person();
        Framing framing = framingOf(match, bottom_);
        framing.allowsAids = !match.rated;
        setStage(look(), framing, !turns);
        marksShown_ = {};
    }
    board().setHint(std::nullopt);
    showPosition(session_->view(), session_->history());
    showResult();
}

void PlayBoard::showLookBack(bool isStep) {
    // A step that overtakes the one before is shown at once, so that holding a key down keeps up.
    const bool animates = isStep && !isAnimating();
    if (isActingLive_) {
        settle();
    }
    resultOnShow_.stop();
    board().setHint(std::nullopt);
    if (animates) {
        const int pace = lookBack_.replayPace();
        animateTo(lookBack_.view(), lookBack_.history(), {.travel = pace * 2 / 5, .battle = pace * 3 / 4});
    } else {
        showPosition(lookBack_.view(), lookBack_.history());
    }
    showSigns();
}

void PlayBoard::dismissResult() {
    resultOnShow_.stop();
    showSigns();
    emit resultDismissed();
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
    showMarks();
    board().setPlayers(match.players);
    const std::optional<int> seconds = isBehind() || lookBack_.isActive() ? std::nullopt : session_->secondsLeft();
    board().setClock(seconds ? clockText(*seconds) : QString());
    const Snapshot& shown = board().snapshot();
    const Seat person = session_->person();
    board().gameOverlays().showLosses(person, match.people().size() == 1
                                                  ? Tr::tr("Your losses")
                                                  : Tr::tr("%1's losses").arg(look().seatName(person)));
    board().setOverlay(Overlay::Frame, {});
    if (lookBack_.isActive() && !session_->isOver()) {
        board().setOverlay(Overlay::Frame,
                           [frame = board().sceneRect()](QPainter& painter) { paintLookBackFrame(painter, frame); });
    }

    if (shown.outcome && resultOnShow_.isActive()) {
        board().setBanner(resultBanner());
    } else if (session_->isPaused() && !session_->isOver() && !lookBack_.isActive()) {
        settle();
        board().setBanner({Tr::tr("Paused"), Tr::tr("Press Space to continue.")});
    } else {
        board().setBanner({});
    }
    if (std::exchange(wasPaused_, session_->isPaused()) != session_->isPaused()) {
        refreshGhost();
    }
}

void PlayBoard::showMarks() {
    const Marks marks = session_->marks();
    if (isBehind() || isAnimating() || std::exchange(marksShown_, {marks, board().snapshot()}) == marksShown_) {
        return;
    }
    // Working that out for the player is an aid.
    const bool checks = !marks.empty() && board().framing().allowsAids && !session_->isConcealed();
    board().setGuesses(marks, session_->isOver(),
                       checks ? disprovedMarks(look().game(), *observation(), marks) : std::set<PieceId>());
    emit contentChanged();
}

Banner PlayBoard::resultBanner() const {
    const MatchHeader match = session_->header();
    const Snapshot& end = board().snapshot();
    const bool won = end.hasWon(session_->person());
    Banner banner{resultText(look(), end.outcome)};
    if (match.people().size() == 1 && !end.outcome->winners.empty() && !(won && end.outcome->isShared)) {
        banner.title = won ? Tr::tr("Victory") : Tr::tr("Defeat");
    }
    banner.detail = verdictOn(*session_);
    if (ResultTable table = look().status().resultTable(end); !table.rows.isEmpty()) {
        if (const auto own = std::ranges::find(table.seats, session_->person());
            match.people().size() == 1 && own != table.seats.end()) {
            banner.ownRow = 1 + (own - table.seats.begin());
            table.rows[banner.ownRow][1] = Tr::tr("%1 (you)").arg(table.rows[banner.ownRow][1]);
        }
        banner.table = table.rows << QStringList{Tr::tr("Click to see the board.")};
    }
    return banner;
}

std::optional<Observation> PlayBoard::observation() const {
    Observation known = session_->observation();
    if (lookBack_.isActive()) {
        known.snapshot = lookBack_.view();
        known.history.resize(lookBack_.ply());
        known.legalMoves.clear();
    }
    return known;
}

std::optional<Seat> PlayBoard::seatToPlace() const {
    const std::vector<Move> moves = legalMoves();
    return std::ranges::any_of(moves, &Move::namesPoint) ? std::optional(session_->view().turn) : std::nullopt;
}

void PlayBoard::place(Point point) {
    if (!takesMoves()) {
        return;
    }
    const std::optional<Reason> forfeit = look().game().forfeit(session_->view(), Move::place(point));
    if (!forfeit || !session_->isPersonsTurn() || !board().options().isOn(kForfeitWarnings) ||
        confirmForfeit(this, *forfeit)) {
        tryMove(placement(point));
    } else {
        emit refused(*forfeit);
    }
}

std::optional<std::vector<Move>> PlayBoard::pickUp(const Grip& grip) {
    return takesMoves() ? MatchBoard::pickUp(grip) : std::nullopt;
}

bool PlayBoard::drop(const Grip& grip, Point to) {
    const QScopedValueRollback dropping(dropping_, true);
    // The piece goes back while a coach holds the move.
    const std::size_t before = session_->history().size();
    return MatchBoard::drop(grip, to) && session_->history().size() > before;
}

} // namespace zhanqi
