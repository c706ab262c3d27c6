#pragma once

#include "core/siguo/player/material.h"
#include "core/siguo/state.h"

namespace zhanqi::siguo {

/// An attack as one seat expects it to go. `gain` is for the attacker's side.
struct Prospect {
    float gain = 0;
    float attackerWins = 0;
    float bothFall = 0;
};

/// What one seat has to win and lose: the worth of each piece where it stands, and of each fight.
class Stakes {
public:
    /// Keeps references to both.
    Stakes(const State& state, const Beliefs& beliefs, Seat seat);

    Seat seat() const { return seat_; }
    bool isEnemy(PieceId piece) const { return field_.areEnemies(seat_, seatOf(piece)); }
    /// An own piece of that rank attacks an enemy.
    Prospect attack(Rank rank, PieceId enemy) const;
    /// What an enemy that reaches a piece of ours or our partner's is expected to cost us; never below 0.
    float threat(PieceId enemy, PieceId friendly) const;
    /// The worth of standing on a point in order to bar the way to our own Flag.
    float guardDuty(Point point) const { return guardDuty_[point]; }

private:
    void weighFlag(Seat owner, Point headquarters, float chance);
    float flagWorth(Seat owner) const;

    const Field& field_;
    const Beliefs& beliefs_;
    const State& state_;
    Seat seat_;
    /// Added to every attack: what a battle teaches, and the wish not to be drawn by a quiet spell.
    float eagerness_ = 0;
    /// Added for felling an enemy that shields its Flag or nears one of ours.
    std::array<float, kPieceCount> bounty_{};
    std::array<float, kPointCount> guardDuty_{};
};

} // namespace zhanqi::siguo
