#pragma once

#include "core/game/game.h"

namespace zhanqi {

/// A standing order for one piece to go to a far point, a move each turn.
struct March {
    PieceId piece;
    Point goal;
};

/// The marches under way, at most one for each person.
class Marches {
public:
    explicit Marches(const Game& game) : game_(game) {}

    bool isEmpty() const { return orders_.empty(); }
    bool has(Seat seat) const { return orders_.contains(seat); }
    /// That person's, or else that of another unless it is a secret.
    std::optional<March> shownTo(Seat person, bool areSecret) const;
    /// Why a march has halted since the last move.
    const std::optional<Reason>& halt() const { return halt_; }

    /// The first move of the observing seat's march, or why it cannot go.
    std::variant<Move, Reason> begin(const Observation& known, const March& march);
    /// The next move of the observing seat, which must have a march. Nothing if it halts here.
    std::optional<Move> next(const Observation& known);
    /// After each move: ends those that have arrived, or whose seat is out.
    void follow(const Snapshot& seen);
    /// That person's, or else the first.
    void stop(Seat person) { orders_.erase(has(person) ? person : orders_.begin()->first); }
    void clear();

private:
    const Game& game_;
    std::map<Seat, March> orders_;
    std::optional<Reason> halt_;
};

} // namespace zhanqi
