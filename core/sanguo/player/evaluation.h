#pragma once

#include "core/sanguo/player/features.h"
#include "core/sanguo/player/merit.h"
#include "core/sanguo/player/network.h"

namespace zhanqi::sanguo {

inline constexpr int kWon = 30'000;

/// How well one kingdom stands against its rivals. It keeps a reference to the network.
class Evaluator {
public:
    /// For positions that follow from `root`, which so many moves have led to. Requires every rank. `rivalry` is what
    /// it would pay in its own merit to take 1 from both rivals. Only training varies it, and never against a lone
    /// rival.
    Evaluator(const Network& network, const State& root, Seat seat, int movesPlayed = 0, float rivalry = 1);

    /// From -kWon to kWon: a lead of 1 in merit is about 3,000. Requires every rank.
    int operator()(const State& state);
    /// What each kingdom is likely to end with.
    Merits merits(const State& state);
    /// Those of the last position that was not the end.
    const std::array<Inputs, kSeatCount>& inputs() const { return inputs_; }
    /// The chance to win, from 0 to 1, that a score stands for.
    double chanceOf(int score) const;

private:
    int urgeIn(const State& state) const;
    float rivalsIn(const State& state, const Merits& merits) const;

    const Network& network_;
    FeatureExtractor inputsOf_;
    std::array<Inputs, kSeatCount> inputs_;
    /// The hidden layer's sums for those inputs.
    std::array<Network::Layer, kSeatCount> sums_{};
    Seat seat_;
    float rivalry_;
    float spread_ = 1;
    /// What a move towards home is worth to the kingdom beside its merit.
    int homewardUrge_;
    int urgeAtRoot_ = 0;
};

} // namespace zhanqi::sanguo
