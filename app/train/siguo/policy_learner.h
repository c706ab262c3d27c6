#pragma once

#include "app/train/siguo/backpropagation.h"
#include "app/train/siguo/quantization.h"
#include "core/siguo/player/move_features.h"

namespace zhanqi::siguo {

/// A policy network in training.
class PolicyLearner {
public:
    explicit PolicyLearner(const PolicyNetwork& start) : network_(unquantized(start)), backprop_(network_) {}

    void randomise(Random& random) { backprop_.randomise(random, 0.03F, 0.15F); }
    /// Each move's logit. The caller replaces it by the loss's gradient there, and calls `backward`.
    std::span<float> forward(const MoveFeatures& encoded);
    void backward(const MoveFeatures& encoded);
    void step(float rate, float decay) { backprop_.step(rate, decay); }
    const Unquantized<PolicyNetwork>& network() const { return network_; }

private:
    using Real = Unquantized<PolicyNetwork>;

    Real network_;
    Backpropagation<Real> backprop_;
    /// By move.
    std::vector<Real::Layer> layers_;
    std::vector<float> outputs_;
};

} // namespace zhanqi::siguo
