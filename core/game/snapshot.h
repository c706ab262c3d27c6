#pragma once

#include "core/game/event.h"

#include <string>

namespace zhanqi {

struct SeenPiece {
    /// kNoSeat in the unused slots of an absent seat.
    Seat seat = kNoSeat;
    Kind kind = kHiddenKind;
    /// kNoPoint once the piece has left the board.
    Point point = kNoPoint;
    Point origin = kNoPoint;
    bool operator==(const SeenPiece&) const = default;
};

struct SeatState {
    bool present = false;
    bool defeated = false;
    /// Partners share a side. Sides are numbered from 0 without gaps.
    int side = 0;
    int skips = 0;
    bool operator==(const SeatState&) const = default;
};

/// A position as one viewpoint sees it. It is a copy, with no way back to the true position.
struct Snapshot {
    std::vector<SeenPiece> pieces;
    std::vector<SeatState> seats;
    /// kNoSeat after the end.
    Seat turn = kNoSeat;
    /// Moves without a battle that it would still take to draw the game.
    int movesToDraw = 0;
    /// The skip that defeats a seat, or 0 where seats may not choose to skip.
    int skipLimit = 0;
    std::optional<Outcome> outcome;

    PieceId pieceAt(Point point) const;
    int sideCount() const;
    bool operator==(const Snapshot&) const = default;
};

/// All that a computer player is told.
struct Observation {
    Seat seat = kNoSeat;
    std::string rules;
    Snapshot snapshot;
    std::vector<Ply> history;
    /// Empty unless it is this seat's turn.
    std::vector<Move> legalMoves;
    bool operator==(const Observation&) const = default;
};

} // namespace zhanqi
