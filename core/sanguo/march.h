#pragma once

#include "core/game/autopilot.h"
#include "core/game/reason.h"
#include "core/game/snapshot.h"

#include <map>

namespace zhanqi::sanguo {

/// The next move of a piece of the seat to move on its way to a far `goal`, or why it must halt. Of the shortest
/// ways it takes a safe one, and only a `fresh` order goes on where there is none. A march never attacks, and takes no
/// carrier along.
std::variant<Move, Reason> nextMarchMove(const Observation& observation, PieceId piece, Point goal, bool fresh);

/// A standing order for one piece to go to a far point, a move each turn.
struct March {
    PieceId piece;
    Point goal;
};

/// The marches under way, at most one for each person.
class Marches final : public Autopilot {
public:
    bool isEmpty() const { return orders_.empty(); }
    /// That person's, or else that of another unless it is a secret.
    std::optional<March> shownTo(Seat person, bool areSecret) const;
    /// Why a march has halted since the last move.
    const std::optional<Reason>& halt() const { return halt_; }
    /// After its first move.
    void add(Seat seat, const March& march) { orders_[seat] = march; }
    /// That person's, or else the first.
    void stop(Seat person) { orders_.erase(playsFor(person) ? person : orders_.begin()->first); }

    bool playsFor(Seat seat) const override { return orders_.contains(seat); }
    std::optional<Move> nextMove(const Observation& known) override;
    /// Ends those that have arrived, or whose seat is out.
    void update(const Snapshot& seen) override;
    void clear() override;

private:
    std::map<Seat, March> orders_;
    std::optional<Reason> halt_;
};

} // namespace zhanqi::sanguo
