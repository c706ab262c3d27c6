#pragma once

#include "core/siguo/player/threat_map.h"
#include "core/siguo/request.h"

namespace zhanqi::siguo {

/// How far each move of the seat to move does what its partner has asked, from that seat's knowledge alone.
class Compliance {
public:
    /// Keeps both references.
    Compliance(const Determinization& position, const ThreatMap& threatMap, Request request);

    /// From -1 to 1. No move that plainly throws a piece away gets more than 0, and all get 0 while the seat's own Flag
    /// is in danger.
    float of(Step step) const;

private:
    float ofAttack(Step step) const;
    float ofQuietMove(Step step) const;
    bool isRuinous(Step step) const;

    const Determinization& position_;
    const ThreatMap& threatMap_;
    const Field& field_;
    Seat seat_;
    bool defends_;
    /// kNoSeat if there is nothing to comply with.
    Seat subject_;
    float eagerness_ = 1;
    Point goal_ = kNoPoint;
    /// The seat's pieces in the subject's area.
    int arrived_ = 0;
};

} // namespace zhanqi::siguo
