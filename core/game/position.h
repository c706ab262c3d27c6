#pragma once

#include "core/game/reason.h"
#include "core/game/snapshot.h"

#include <memory>

namespace zhanqi {

/// The true state of a game. Players and views never get one: see Referee.
class Position {
public:
    virtual ~Position() = default;

    virtual std::unique_ptr<Position> clone() const = 0;
    /// kNoSeat after the end.
    virtual Seat turn() const = 0;
    /// See Snapshot::actor.
    virtual Seat actor() const { return turn(); }
    /// Moves on the board that do not lose by rule at once, and any choices; or else a lone pass.
    virtual std::vector<Move> legalMoves() const = 0;
    /// The rule that forbids the move. It rests only on what the seat to move can see.
    virtual std::optional<Reason> objection(const Move& move) const = 0;
    /// Requires a move with no objection.
    virtual std::vector<Event> play(const Move& move) = 0;
    virtual Snapshot snapshot(Viewpoint viewpoint) const = 0;
};

} // namespace zhanqi
