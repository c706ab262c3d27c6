#pragma once

#include <span>
#include <vector>

namespace zhanqi {

struct AdamSettings {
    /// Multiplies the learning rate.
    float rateScale = 1;
    /// The pull towards 0, for each unit of learning rate.
    float weightDecay = 0;
    /// How much of the first and second moments each step keeps.
    double beta1 = 0.9;
    double beta2 = 0.999;
    /// A step is divided by sqrt(secondMoment + epsilonRoot) + epsilon. Gradients far below either make steps in
    /// proportion, so that one rare example cannot make a full step.
    float epsilon = 0;
    float epsilonRoot = 0;
};

/// Gradient descent by Adam with decoupled weight decay (AdamW). The first moment gets no bias correction, which
/// makes the first steps a short warm-up.
class Adam {
public:
    /// Where the second moments start.
    enum class Start {
        /// With bias correction, so each step must cover all the weights.
        AtZero,
        /// With none, so that weights can be stepped as they are used.
        AtOne,
    };

    /// Keeps a reference to the weights.
    Adam(std::span<float> weights, Start start);
    Adam(const Adam&) = delete;
    Adam& operator=(const Adam&) = delete;

    /// Of the loss, for callers to add to.
    float* gradients() { return gradients_.data(); }

    /// Applies the gradients, and clears them.
    void step(float rate, const AdamSettings& settings) { step(0, weights_.size(), rate, settings); }
    /// The same for `count` weights from `first`.
    void step(std::size_t first, std::size_t count, float rate, const AdamSettings& settings);

private:
    std::span<float> weights_;
    /// What a constant squared gradient of 1 would have made of the second moment by now.
    float biasCorrection_;
    std::vector<float> gradients_;
    std::vector<float> firstMoments_;
    std::vector<float> secondMoments_;
};

} // namespace zhanqi
