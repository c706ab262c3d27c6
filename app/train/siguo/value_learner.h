#pragma once

#include "app/train/siguo/backpropagation.h"
#include "app/train/siguo/quantization.h"
#include "core/siguo/player/evaluation.h"

namespace zhanqi::siguo {

/// Some of the positions of a game, in order, and how it ended.
struct Trajectory {
    struct Position {
        std::vector<Feature> features;
        int sideToMove = 0;
        int ply = 0;
    };

    std::vector<Position> positions;
    int plies = 0;
    /// For side 0.
    Prospects result;

    /// True for one ply in a few, since neighbouring positions are nearly the same example.
    static bool drawsPly(Random& random) { return random.below(3) == 0; }
    void add(const Determinization& position, int ply);
};

/// The value network in training, by TD(lambda).
class ValueLearner {
public:
    explicit ValueLearner(const ValueNetwork& start) : network_(unquantized(start)), backprop_(network_) {}

    void randomise(Random& random) { backprop_.randomise(random, 0.01F, 0.1F); }
    /// A position's target takes the share `lambda` from the next one's target, and the rest from that one's value.
    void accumulate(const Trajectory& trajectory, float lambda);
    void step(float rate, float decay) { backprop_.step(rate, decay); }
    const Unquantized<ValueNetwork>& network() const { return network_; }

private:
    using Real = Unquantized<ValueNetwork>;

    Real network_;
    Backpropagation<Real> backprop_;
};

} // namespace zhanqi::siguo
