#pragma once

#include "core/game/event.h"
#include "core/game/options.h"
#include "core/game/reason.h"

#include <string>

namespace zhanqi {

struct SeenPiece {
    /// kNoSeat in the unused slots of an absent seat.
    Seat seat = kNoSeat;
    Kind kind = kHiddenKind;
    /// kNoPoint once the piece has left the board.
    Point point = kNoPoint;
    /// kNoPoint for a piece that has no starting point of its own, as in a composed position.
    Point origin = kNoPoint;
    bool operator==(const SeenPiece&) const = default;
};

struct SeatState {
    bool present = false;
    bool defeated = false;
    /// It still has turns to take, if the game goes on.
    bool active = false;
    /// Partners share a side. Sides are numbered from 0 without gaps.
    int side = 0;
    /// The player who has this seat. A player is known by the seat that they started in, since a choice may swap them.
    Seat holder = kNoSeat;
    bool operator==(const SeatState&) const = default;
};

/// A position as one viewpoint sees it. It is a copy, with no way back to the true position.
struct Snapshot {
    Viewpoint viewpoint;
    std::vector<SeenPiece> pieces;
    std::vector<SeatState> seats;
    /// kNoSeat after the end.
    Seat turn = kNoSeat;
    /// The player who makes the next move: the holder of `turn`, unless the rules have one player move for another.
    Seat actor = kNoSeat;
    std::optional<Outcome> outcome;
    /// Whatever else the game shows this viewpoint, in a type of its own. Empty in a picture of a set-up.
    AnyValue detail;

    /// The defaults where there is none.
    template <class Detail> const Detail& detailAs() const {
        static const Detail kNone{};
        const auto* own = detail.get<Detail>();
        return own != nullptr ? *own : kNone;
    }

    Snapshot withEmptyBoard() const { return {viewpoint, {}, seats, turn, actor, outcome}; }
    void hideKinds();
    /// Of each piece, as a later position of the same game shows it.
    void takeKindsFrom(const Snapshot& later);
    PieceId pieceAt(Point point) const;
    int sideCount() const;
    Seat seatHeldBy(Seat player) const;
    /// Alone, with a partner, or sharing first place.
    bool hasWon(Seat player) const;
    bool isActive(Seat seat) const { return seats[seat].active; }
    bool operator==(const Snapshot&) const = default;
};

/// All that a computer player is told.
struct Observation {
    Seat seat = kNoSeat;
    /// Those of the start, so it says who can see what.
    Options options;
    Snapshot snapshot;
    std::vector<Ply> history;
    /// Empty unless it is this seat's turn.
    std::vector<Move> legalMoves;
    /// The seats that people play. The others are taken to be computers.
    std::vector<Seat> people;
    /// What earlier games have taught of this position, in a type of the game's own.
    AnyValue experience;
    bool operator==(const Observation&) const = default;
};

} // namespace zhanqi
