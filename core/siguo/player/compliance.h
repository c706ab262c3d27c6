#pragma once

#include "core/siguo/player/plan.h"
#include "core/siguo/player/threat_map.h"
#include "core/siguo/routes.h"

namespace zhanqi::siguo {

/// How far each move of the seat to move does what its partner has asked, from that seat's knowledge alone.
class Compliance {
public:
    /// What is pointed at counts so many times as much as a standing order.
    static constexpr float kPointedWeight = 2.5F;

    /// Keeps the references.
    Compliance(const Determinization& position, const ThreatMap& threatMap, const Plan& plan);

    /// From -1 to 1, times that weight. No move that plainly throws a piece away gets more than 0, but for the attack
    /// that the plan is for. All get 0 while the seat's own Flag is in danger.
    float of(Step step) const;

private:
    float ofOffensive(Step step) const;
    float ofDefence(Step step) const;
    float ofErrand(Step step) const;
    float ofAvoiding(Step step) const;
    float ofMakingWay(Step step) const;
    /// For a step by a piece that should come within so many moves of the goal, and stay there.
    float ofApproach(Step step, int moves) const;
    /// It ends in the area of an enemy that was not named.
    bool raidsElsewhere(Step step) const;
    bool isRuinous(Step step) const;

    const Determinization& position_;
    const ThreatMap& threatMap_;
    const Plan& plan_;
    const Field& field_;
    Seat seat_;
    /// That of a standing order.
    Seat subject_;
    float eagerness_ = 1;
    /// To the plan's goal, or to where the partner's Flag is defended.
    std::optional<Routes> routes_;
    /// The pieces that are there already.
    int defenders_ = 0;
};

} // namespace zhanqi::siguo
