#include "app/puzzle/puzzle_board.h"

#include "core/storage/preferences.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

/// A patch of nine points. The point is at one of them that its number picks, so that the middle is no likelier.
void paintNeighbourhood(QPainter& painter, const BoardArt& art, Point point) {
    const qreal pitch = art.pieceOutline().boundingRect().width() * 1.07;
    Random random(point);
    const int across = random.below(3);
    const int down = random.below(3);
    const QRectF patch(art.centre(point) - pitch * QPointF(across + 0.5, down + 0.5), QSizeF(3, 3) * pitch);
    painter.setPen(roundPen(theme().allowed, 3));
    painter.setBrush(withAlpha(theme().allowed, 40));
    painter.drawRoundedRect(patch, 12, 12);
}

} // namespace

PuzzleBoard::PuzzleBoard() {
    connect(this, &BoardView::touched, this, [this] {
        const bool takesBack = session_->state() == PuzzleSession::State::Refuted && !session_->question();
        isClickSpent_ = isLookingBack_ || takesBack;
        if (takesBack) {
            session_->retract();
        } else if (isLookingBack_) {
            showAll();
        }
    });
}

void PuzzleBoard::setSession(PuzzleSession& session) {
    session_ = &session;
    const MatchHeader match = session.header();
    const GameLook& look = lookOf(*match.game);
    const bool isTurned = std::ranges::count(look.bottomSeats(match.seats), session.solver()) > 0;
    Framing framing = framingOf(match, isTurned ? session.solver() : 0);
    framing.allowsAids = false;
    setStage(look, framing);
    setEnabled(true);
    resetZoom();
    connect(&session, &PuzzleSession::played, this, [this] {
        // A move that ends looking back does not follow from the position on show, so it is not acted out.
        const int pace =
            std::exchange(isLookingBack_, false) ? 0 : std::min(board().options().pace, Preferences::kPaces[1]);
        animateTo(session_->view(), session_->history(), {.travel = pace / 4, .battle = pace / 2});
    });
    connect(&session, &PuzzleSession::jumped, this, &PuzzleBoard::showAll);
    // An answer turns its piece face up.
    connect(&session, &PuzzleSession::stateChanged, this,
            [this] { isLookingBack_ || session_->question() ? showAll() : showSigns(); });
    showAll();
    if (match.hidesPieces) {
        board().gameOverlays().showLosses(session.solver(), Tr::tr("Your losses"));
    }
}

void PuzzleBoard::showNone(const GameLook& look) {
    session_ = nullptr;
    setEnabled(false);
    setStage(look, framingOf(look.game()));
}

void PuzzleBoard::showAll() {
    isLookingBack_ = false;
    showPosition(session_->view(), session_->history());
    showSigns();
}

void PuzzleBoard::lookBack(int plies, const Snapshot& seen) {
    isLookingBack_ = plies < std::ssize(session_->history());
    showPosition(seen, std::span(session_->history()).first(plies));
    showSigns();
}

void PuzzleBoard::showSigns() {
    std::vector<Point> ringed;
    const Snapshot now = session_->view();
    for (const Point point : session_->question() ? session_->question()->points : std::vector<Point>()) {
        // The ring stays with its piece while the solver looks back.
        ringed.push_back(board().snapshot().pieces[now.pieceAt(point)].point);
    }
    const bool givesHint = session_->state() == PuzzleSession::State::SolversTurn && !isLookingBack_;
    const std::optional<Move> move = givesHint ? session_->rightMove() : std::nullopt;
    const bool showsPlace = move && session_->hint() == PuzzleSession::Hint::Place;
    board().setHint(session_->hint() == PuzzleSession::Hint::Answer ? move : std::nullopt);
    const std::optional<ReviewedMove>& mistake = session_->mistake();
    board().setLeftOut(givesHint && mistake && mistake->played.move.namesPoint() ? std::vector{mistake->played.move}
                                                                                 : std::vector<Move>());
    board().setOverlay(Overlay::Frame, [this, ringed, move, showsPlace](QPainter& painter) {
        for (const Point point : ringed) {
            paintRing(painter, board().art(), point);
        }
        if (showsPlace && move->from != kNoPoint) {
            paintRing(painter, board().art(), move->from);
        } else if (showsPlace) {
            paintNeighbourhood(painter, board().art(), move->to);
        }
        if (isLookingBack_) {
            paintLookBackFrame(painter, board().sceneRect());
        }
    });
    refreshGhost();
}

std::optional<std::vector<Move>> PuzzleBoard::pickUp(const Grip& grip) {
    if (isClickSpent()) {
        return std::nullopt;
    }
    if (const std::optional<Question>& question = session_->question()) {
        if (!question->asksForKind() && std::ranges::count(question->points, grip.point) > 0) {
            session_->answer(grip.point, question->kind);
        }
        return std::nullopt;
    }
    return legalMoves().empty() ? std::nullopt : MatchBoard::pickUp(grip);
}

std::optional<Seat> PuzzleBoard::seatToPlace() const {
    return std::ranges::none_of(legalMoves(), &Move::namesPoint) || isLookingBack_
               ? std::nullopt
               : std::optional(session_->view().turn);
}

void PuzzleBoard::place(Point point) {
    if (!isClickSpent() && !legalMoves().empty()) {
        tryMove(placement(point));
    }
}

} // namespace zhanqi
