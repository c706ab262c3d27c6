#pragma once

#include "core/sanguo/player/army_survey.h"
#include "core/sanguo/state.h"
#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {

/// Finds the network's inputs for positions of one game. It surveys an army again only when that has changed.
class FeatureExtractor {
public:
    explicit FeatureExtractor(const State& state);

    /// Requires every rank, and a game that goes on. Those of a seat that is not left mean nothing.
    const std::array<Inputs, kSeatCount>& operator()(const State& state);
    /// In the position last seen: see ArmySurvey::way.
    const WayHome& wayOf(Seat seat) const { return armies_[seat].way; }

private:
    void survey(const State& state, Seat seat);
    int roundsToSpare(const State& state) const;
    void addKingdom(const State& state, Seat seat, int turnsLeft);
    void addStateSafety(const State& state, Seat seat);
    void addNearestLand(const State& state, const std::array<int, kSeatCount>& land);
    void addClaims(const State& state, Seat seat);
    void addWayHome(const State& state, Seat seat, int turnsLeft);
    void addAttacks(const State& state, Seat seat);
    void addAttack(const State& state, Step attack);

    /// The position that the rest are true of.
    Field field_;
    std::array<ArmySurvey, kSeatCount> armies_;
    /// Only where land belongs to the nearest piece.
    std::optional<Territory> territory_;
    std::array<Inputs, kSeatCount> inputs_;
};

} // namespace zhanqi::sanguo
