#include "app/review/review_board.h"

#include "views/style/theme.h"

namespace zhanqi {
namespace {

constexpr Timing kTiming{.travel = 450, .battle = 650};
constexpr std::chrono::milliseconds kTimeForAStone(550);
constexpr std::chrono::milliseconds kTimeForAMove(1300);
/// More numbers than these cannot be followed.
constexpr std::size_t kLongestShown = 21;

std::vector<Move> shortened(std::vector<Move> line) {
    line.resize(std::min(line.size(), kLongestShown));
    return line;
}

} // namespace

ReviewBoard::ReviewBoard(ReplayLine& line) : line_(line) {
    nextOfPlan_.callOnTimeout(this, &ReviewBoard::playNextOfPlan);
    connect(&line, &ReplayLine::moved, this, &ReviewBoard::showPlace);
    connect(&line, &ReplayLine::opened, this, &ReviewBoard::setStage);
    setStage();
}

void ReviewBoard::setStage() {
    const MatchHeader match = line_.header();
    const GameLook& look = lookOf(*match.game);
    const Seat seat = line_.chartedSeat();
    MatchBoard::setStage(look,
                         framingOf(match, std::ranges::count(look.bottomSeats(match.seats), seat) > 0 ? seat : 0));
    board().setPlayers(match.players);
    clearSigns();
    showPlace();
}

void ReviewBoard::clearSigns() {
    nextOfPlan_.stop();
    awaitsTry_ = false;
    board().setLine({});
    refreshGhost();
}

void ReviewBoard::showFault(const std::vector<Move>& line) {
    clearSigns();
    board().setLine(shortened(line), theme().danger);
}

void ReviewBoard::playOut(const std::vector<Move>& plan) {
    clearSigns();
    plan_ = shortened(plan);
    planShown_ = 0;
    numbered_.clear();
    const bool movesPieces = board().look().gesture() == Gesture::Carry;
    if (movesPieces) {
        const QSignalBlocker quietly(line_);
        const int ply = line_.ply();
        line_.preview({plan_});
        line_.goTo(ply);
    }
    nextOfPlan_.start(movesPieces ? kTimeForAMove : kTimeForAStone);
    playNextOfPlan();
}

/// Stones are only drawn, each with its number. Pieces really move, and the seat's own moves leave numbered arrows.
void ReviewBoard::playNextOfPlan() {
    const bool movesPieces = board().look().gesture() == Gesture::Carry;
    if (!movesPieces || line_.snapshot().turn == line_.chartedSeat()) {
        numbered_.push_back(plan_[planShown_]);
    }
    if (movesPieces) {
        settle();
        const QSignalBlocker quietly(line_);
        line_.goTo(line_.ply() + 1);
        animateTo(line_.snapshot(), line_.history(), kTiming);
    }
    board().setLine(numbered_, kBestMove);
    if (++planShown_ == plan_.size()) {
        nextOfPlan_.stop();
    }
}

void ReviewBoard::awaitTry() {
    clearSigns();
    awaitsTry_ = true;
    refreshGhost();
    setFocus();
}

void ReviewBoard::showPlace() {
    showPosition(line_.snapshot(), line_.history());
    board().setGuesses(line_.marks());
    const Seat seat = line_.chartedSeat();
    board().gameOverlays().showLosses(seat, Tr::tr("%1's losses").arg(board().look().seatName(seat)));
}

std::optional<Reason> ReviewBoard::play(const Move& move) {
    std::optional<Reason> objection = line_.objection(move);
    if (!objection) {
        emit tried(move);
    }
    return objection;
}

std::optional<std::vector<Move>> ReviewBoard::pickUp(const Grip& grip) {
    return awaitsTry_ ? MatchBoard::pickUp(grip) : std::nullopt;
}

bool ReviewBoard::drop(const Grip& grip, Point to) {
    MatchBoard::drop(grip, to);
    return false;
}

std::optional<Seat> ReviewBoard::seatToPlace() const {
    return legalMoves().empty() ? std::nullopt : std::optional(line_.snapshot().turn);
}

void ReviewBoard::place(Point point) {
    if (awaitsTry_) {
        tryMove(placement(point));
    }
}

} // namespace zhanqi
