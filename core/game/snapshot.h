#pragma once

#include "core/game/event.h"
#include "core/game/reason.h"

#include <string>

namespace zhanqi {

struct SeenPiece {
    /// kNoSeat in the unused slots of an absent seat.
    Seat seat = kNoSeat;
    Kind kind = kHiddenKind;
    /// kNoPoint once the piece has left the board.
    Point point = kNoPoint;
    /// kNoPoint for a stone that was set up, not played.
    Point origin = kNoPoint;
    bool operator==(const SeenPiece&) const = default;
};

struct SeatState {
    bool present = false;
    bool defeated = false;
    /// Partners share a side. Sides are numbered from 0 without gaps.
    int side = 0;
    int skips = 0;
    /// The player who has this seat. A player is known by the seat that they started in, since an opening may swap
    /// them.
    Seat holder = kNoSeat;
    bool operator==(const SeatState&) const = default;
};

/// A point on which a move is allowed, but loses.
struct Foul {
    Point point = kNoPoint;
    Code code{};
    /// The rows that make it so, each from end to end.
    std::vector<std::pair<Point, Point>> lines;
    bool operator==(const Foul&) const = default;
};

/// What a seat is ranked by, in a game that ends with a count.
struct Standing {
    int territory = 0;
    int pieces = 0;
    int home = 0;
    int netCaptures = 0;
    /// 1 for the first to finish; 0 for a seat that has not.
    int finishedAs = 0;
    /// From 1, if the count were now; 0 for a seat that is out.
    int place = 0;
    bool operator==(const Standing&) const = default;
};

/// The count as it stands.
struct Count {
    /// Or else by pieces left.
    bool byTerritory = false;
    /// If no piece falls or comes home.
    int turnsLeft = 0;
    /// By seat.
    std::vector<Standing> standings;
    /// The points that a seat holds, if the count is by territory.
    std::vector<std::pair<Point, Seat>> territory;
    bool operator==(const Count&) const = default;
};

/// A position as one viewpoint sees it. It is a copy, with no way back to the true position.
struct Snapshot {
    std::vector<SeenPiece> pieces;
    std::vector<SeatState> seats;
    /// kNoSeat after the end.
    Seat turn = kNoSeat;
    /// The player who makes the next move: the holder of `turn`, but for the stones and choices of a Swap2 opening.
    Seat actor = kNoSeat;
    /// Moves without a battle that it would still take to draw the game; 0 where there is no such rule.
    int movesToDraw = 0;
    /// The skip that defeats a seat, or 0 where seats may not choose to skip.
    int skipLimit = 0;
    std::optional<Outcome> outcome;
    /// The board's width, where it can be chosen.
    int size = 0;
    /// True until the colours of a Swap2 opening are settled.
    bool swapPending = false;
    /// Those of the seat to move, or the one that ended the game.
    std::vector<Foul> fouls;
    std::optional<std::pair<Point, Point>> winningLine;
    std::optional<Count> count;
    /// The calls that still stand.
    std::vector<Check> checks;
    std::vector<Cornered> cornered;

    PieceId pieceAt(Point point) const;
    int sideCount() const;
    Seat seatHeldBy(Seat player) const;
    /// Alone, with a partner, or sharing first place.
    bool hasWon(Seat player) const;
    /// Whether the seat still has turns to take, if the game goes on.
    bool isActive(Seat seat) const;
    /// In check, or cornered.
    bool isInDanger(Seat seat) const;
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
    /// Moves from this very position with which the player has lost before.
    std::vector<Move> regretted;
    bool operator==(const Observation&) const = default;
};

} // namespace zhanqi
