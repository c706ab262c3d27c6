#pragma once

#include "core/game/snapshot.h"

namespace zhanqi {

/// Makes moves for people who have left an order. A game that has such orders defines them; this base has none.
class Autopilot {
public:
    virtual ~Autopilot() = default;

    virtual bool playsFor(Seat /*seat*/) const { return false; }
    /// For the observing seat, which it plays for. Nothing gives the seat back to its person.
    virtual std::optional<Move> nextMove(const Observation& /*known*/) { return std::nullopt; }
    /// After each move.
    virtual void update(const Snapshot& /*seen*/) {}
    /// After an undo.
    virtual void clear() {}
};

} // namespace zhanqi
