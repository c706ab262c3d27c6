#pragma once

#include "app/train/shared/adam.h"
#include "core/game/random.h"
#include "core/search/intrinsics.h"
#include "core/siguo/learning/network.h"

namespace zhanqi::siguo {

/// Of every part of the model.
constexpr AdamSettings adamSettings(float weightDecay) {
    return {.weightDecay = weightDecay, .epsilonRoot = 1e-4F};
}

/// Back-propagation for a Network.
template <class Net> class Backpropagation {
public:
    using Layer = Net::Layer;

    /// Keeps a reference to the network.
    explicit Backpropagation(Net& network) : network_(network), adam_(network.weights, Adam::Start::AtZero) {}

    /// Small random weights to start from.
    void randomise(Random& random, float inputs, float outputs) {
        for (std::size_t at = 0; at < network_.weights.size(); ++at) {
            network_.weights[at] = (2 * random.unit() - 1) * (at < Net::kInputs * Net::kWidth ? inputs : outputs);
        }
    }

    /// Takes the loss's gradient at one output, and adds that at the hidden units to `gradients`.
    void addOutputGradient(const Layer& rectified, int output, float gradient, Layer& gradients) {
        Layer factors;
        std::copy_n(network_.row(Net::kInputs + output), Net::kWidth, factors.begin());
        Layer scaled;
        for (int unit = 0; unit < Net::kWidth; ++unit) {
            scaled[unit] = gradient * rectified[unit];
            gradients[unit] += static_cast<float>(rectified[unit] > 0) * gradient * factors[unit];
        }
        addToRow(Net::kInputs + output, scaled);
    }

    void addInputGradients(std::span<const Feature> features, const Layer& gradients) {
        for (const Feature feature : features) {
            addToRow(feature, gradients);
        }
    }

    void addWeightedInputGradients(std::span<const WeightedInput> inputs, const Layer& gradients) {
        for (const auto [feature, strength] : inputs) {
            Layer scaled;
            for (int unit = 0; unit < Net::kWidth; ++unit) {
                scaled[unit] = strength * gradients[unit];
            }
            addToRow(feature, scaled);
        }
    }

    const Net& network() const { return network_; }
    void step(float rate, float decay = 0) { adam_.step(rate, adamSettings(decay)); }

private:
    void addToRow(std::size_t row, const Layer gradients) {
        float* gradient = adam_.gradients() + row * Net::kWidth;
        ZHANQI_UNROLL(16)
        for (int unit = 0; unit < Net::kWidth; ++unit) {
            gradient[unit] += gradients[unit];
        }
    }

    Net& network_;
    Adam adam_;
};

/// A learning rate that falls steadily to a twentieth.
inline float annealed(float rate, std::size_t done, std::size_t total) {
    return rate * (1 - 0.95F * static_cast<float>(done) / static_cast<float>(total));
}

} // namespace zhanqi::siguo
