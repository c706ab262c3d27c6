#pragma once

#include "core/sanguo/player/weights.h"

#include <map>

namespace zhanqi::sanguo {

inline constexpr int kWon = 30'000;

/// How well one kingdom stands against its rivals. It keeps a reference to the weights.
class Evaluator {
public:
    /// For positions that follow from `root`, which so many moves have led to.
    Evaluator(const Weights& weights, const State& root, Seat seat, int movesPlayed);

    /// From -kWon to kWon. Requires every rank.
    int operator()(const State& state);

private:
    int lead(const State& state);
    int finalScore(const State& state) const;

    const WeightSet& weights_;
    FeatureExtractor featuresOf_;
    /// The weights in each of the phases met so far.
    std::map<Phases, Features> blended_;
    Seat seat_;
    /// What a move towards home is worth to the kingdom beside its effect on the chance to win.
    int homewardUrge_;
    int owedAtRoot_;
    int earlinessAtRoot_;
};

/// The chance to win, from 0 to 1, that a score stands for.
double chanceOf(int score);

} // namespace zhanqi::sanguo
