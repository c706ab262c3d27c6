#pragma once

#include "core/game/move.h"
#include "core/sanguo/board.h"
#include "core/sanguo/sanguo_events.h"

#include <bitset>

namespace zhanqi::sanguo {

using PieceSet = std::bitset<kPieceCount>;

struct Step {
    std::int16_t from = kNoPoint;
    std::int16_t to = kNoPoint;
    std::int16_t carrier = kNoPoint;

    Step() = default;
    Step(Point origin, Point target, Point mount = kNoPoint)
        : from(static_cast<std::int16_t>(origin)), to(static_cast<std::int16_t>(target)),
          carrier(static_cast<std::int16_t>(mount)) {}
    explicit Step(const Move& move) : Step(move.from, move.to, carrierOf(move)) {}

    Move move() const { return moveWith(from, to, carrier); }
    Point carrierTo() const { return carrier + to - from; }
    bool operator==(const Step&) const = default;
};

/// Pieces of one kingdom that touch in the Plain.
struct Group {
    PieceSet pieces;
    /// Its empty neighbours inside the Plain.
    int liberties = 0;
};

/// Where the pieces stand and where they can go. It knows nothing of turns, battles or results.
class Field {
public:
    explicit Field(Mode mode);

    Mode mode() const { return mode_; }
    /// Negative where there is none.
    PieceId occupant(Point point) const { return cells_[point]; }
    /// False off the board.
    bool isEmpty(Point point) const { return cells_[point] == kNoPiece; }
    Point point(PieceId piece) const { return points_[piece]; }
    Rank rank(PieceId piece) const { return ranks_[piece]; }
    bool isHome(Seat seat, Point point) const { return mode_.mobile && passOwner(point) == seat; }
    bool isOwnCarrier(Seat seat, Point point) const {
        return cells_[point] >= 0 && seatOf(cells_[point]) == seat && isCarrier(ranks_[cells_[point]]);
    }
    /// Whether the mobile game lets a piece on `from` stop on `to`.
    bool mayStop(Seat seat, Point from, Point to) const {
        return !mode_.mobile || passOwner(to) == seat || (passOwner(to) == kNoSeat && passOwner(from) != seat);
    }
    bool mayAttackFrom(Seat seat, Point point) const {
        return kSites[point].terrain != Terrain::Heart && !isHome(seat, point);
    }
    /// An enemy's piece that is neither in the Plain nor home.
    bool isTarget(Seat seat, Point point) const {
        return cells_[point] >= 0 && seatOf(cells_[point]) != seat && !isInPlain(point) &&
               !isHome(seatOf(cells_[point]), point);
    }
    /// The first point after `from` that is taken or off the board.
    Point firstObstacle(Point from, int direction) const {
        do {
            from += direction;
        } while (isEmpty(from));
        return from;
    }

    void setRank(PieceId piece, Rank rank) { ranks_[piece] = rank; }
    /// kNoPoint takes it off the board.
    void move(PieceId piece, Point to);
    /// Plays a step that is no attack, and leaves any group that it surrounds standing.
    void shift(Step step);

    /// Appends every legal move of the piece that is no attack.
    void addQuietSteps(PieceId piece, std::vector<Step>& steps) const;
    /// Calls `visit` with the point of each piece that it can reach in attack, whatever would come of it.
    template <class Visit> void forEachTarget(PieceId piece, Visit visit) const;
    bool isShot(Step step) const {
        return isPerson(rank(occupant(step.from))) && !isEmpty(step.to) && step.carrier == kNoPoint &&
               distance(step.from, step.to) > 1;
    }

    /// Requires a piece in the Plain.
    Group groupAt(Point point) const;
    /// The other kingdoms' pieces that the step, once played, has left without a liberty.
    PieceSet surroundedBy(Step step) const;
    /// For a step that is no attack and is otherwise legal.
    bool surroundsItself(Step step) const;

private:
    void addIfAllowed(Seat seat, Step step, std::vector<Step>& steps) const;
    void addWalks(Seat seat, Point from, std::vector<Step>& steps) const;
    void addCarries(Seat seat, Point from, Point carrier, std::vector<Step>& steps) const;

    static constexpr std::int8_t kOffBoard = -2;

    Mode mode_;
    std::array<std::int8_t, kCellCount> cells_{};
    std::array<std::int16_t, kPieceCount> points_{};
    std::array<Rank, kPieceCount> ranks_{};
};

template <class Visit> void Field::forEachTarget(PieceId piece, Visit visit) const {
    const Point from = point(piece);
    const Seat seat = seatOf(piece);
    if (from == kNoPoint || rank(piece) == TheState || !mayAttackFrom(seat, from)) {
        return;
    }
    for (const int direction : kDirections) {
        Point to = from + direction;
        if (slides(rank(piece))) {
            to = firstObstacle(from, direction);
        } else if (!mode_.hidden && isOwnCarrier(seat, to)) {
            to = firstObstacle(to, direction);
        }
        if (isTarget(seat, to)) {
            visit(to);
        }
    }
}

} // namespace zhanqi::sanguo
