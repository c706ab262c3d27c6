#pragma once

#include "core/game/move.h"
#include "core/sanguo/line_occupancy.h"
#include "core/sanguo/sanguo_events.h"
#include "core/search/intrinsics.h"

#include <bitset>

namespace zhanqi::sanguo {

using PieceSet = std::bitset<kPieceCount>;

inline PieceSet armyOf(Seat seat) {
    return PieceSet((1U << unsigned{kArmySize}) - 1) << firstPieceOf(seat);
}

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
    bool holdsOneOf(PieceSet pieces, Point point) const { return (pieces.to_ullong() & bitOn(point)) != 0; }
    bool isOwnCarrier(Seat seat, Point point) const { return holdsOneOf(carriers_ & armyOf(seat), point); }
    /// Whether the mobile game lets a piece on `from` stop on `to`.
    bool mayStop(Seat seat, Point from, Point to) const {
        return !mode_.mobile || passOwner(to) == seat || (passOwner(to) == kNoSeat && passOwner(from) != seat);
    }
    bool mayAttackFrom(Seat seat, Point point) const {
        return kSites[point].terrain != Terrain::Heart && !isHome(seat, point);
    }
    /// An enemy's piece that is neither in the Plain nor home.
    bool isTarget(Seat seat, Point point) const { return holdsOneOf(exposed_ & ~armyOf(seat), point); }
    /// The first point after `from` that is taken or off the board.
    Point firstObstacle(Point from, int direction) const {
        do {
            from += direction;
        } while (isEmpty(from));
        return from;
    }

    /// The same, for the direction at that place in kDirections.
    Point obstacleFrom(Point from, int way) const { return lines_.obstacleFrom(from, way); }
    /// Up to the first obstacle, in all directions together.
    int emptyPointsInLineWith(Point point) const {
        int points = 0;
        for (const Point obstacle : lines_.obstaclesAround(point)) {
            points += distance(point, obstacle) - 1;
        }
        return points;
    }
    /// Whether the seat's pieces have the same points and ranks in both.
    bool hasSameArmy(const Field& other, Seat seat) const;

    void setRank(PieceId piece, Rank rank) {
        ranks_[piece] = rank;
        carriers_[piece] = isCarrier(rank);
    }
    /// kNoPoint takes it off the board.
    void move(PieceId piece, Point to);
    /// Plays a step that is no attack, and leaves any group that it surrounds standing.
    void shift(Step step);

    /// Appends every legal move of the piece that is no attack.
    void addQuietSteps(PieceId piece, std::vector<Step>& steps) const;
    /// Calls `visit` with the point of each piece that it can reach in attack, whatever would come of it.
    template <class Visit> void forEachTarget(PieceId piece, Visit visit) const {
        forEachTarget(piece, ~armyOf(seatOf(piece)), visit);
    }
    /// The same, for some of its enemies.
    template <class Visit> void forEachTarget(PieceId piece, PieceSet among, Visit visit) const;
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
    /// The bit of a PieceSet for what is on the point. The cells that hold no piece fall above the pieces' bits.
    std::uint64_t bitOn(Point point) const {
        constexpr unsigned kHighestBit = 63;
        return std::uint64_t{1} << (static_cast<std::uint8_t>(cells_[point]) & kHighestBit);
    }
    void addIfAllowed(Seat seat, Step step, std::vector<Step>& steps) const;
    void addWalks(Seat seat, Point from, std::vector<Step>& steps) const;
    void addCarries(Seat seat, Point from, Point carrier, std::vector<Step>& steps) const;

    static constexpr std::int8_t kOffBoard = -2;

    Mode mode_;
    std::array<std::int8_t, kCellCount> cells_{};
    std::array<std::int16_t, kPieceCount> points_{};
    std::array<Rank, kPieceCount> ranks_{};
    LineOccupancy lines_;
    PieceSet carriers_;
    /// Those on the board that are neither in the Plain nor home.
    PieceSet exposed_;
};

template <class Visit> void Field::forEachTarget(PieceId piece, PieceSet among, Visit visit) const {
    const Point from = point(piece);
    const Seat seat = seatOf(piece);
    if (from == kNoPoint || rank(piece) == TheState || !mayAttackFrom(seat, from)) {
        return;
    }
    const PieceSet targets = exposed_ & among;
    if (slides(rank(piece))) {
        ZHANQI_UNROLL(6)
        for (const Point to : lines_.obstaclesAround(from)) {
            if (holdsOneOf(targets, to)) {
                visit(to);
            }
        }
        return;
    }
    const PieceSet mounts = mode_.hidden ? PieceSet() : carriers_ & armyOf(seat);
    // Most persons touch nothing that matters, and one test for all six sides is quicker than six.
    std::uint64_t touching = 0;
    ZHANQI_UNROLL(6)
    for (const int direction : kDirections) {
        touching |= bitOn(from + direction);
    }
    for (int way = 0; way < std::ssize(kDirections) && (touching & (targets | mounts).to_ullong()) != 0; ++way) {
        const Point next = from + kDirections[way];
        if (holdsOneOf(targets | mounts, next)) {
            const Point to = holdsOneOf(mounts, next) ? obstacleFrom(next, way) : next;
            if (holdsOneOf(targets, to)) {
                visit(to);
            }
        }
    }
}

} // namespace zhanqi::sanguo
