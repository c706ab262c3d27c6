#include "app/train/shared/adam.h"

#include <cmath>

namespace zhanqi {

Adam::Adam(std::span<float> weights, Start start)
    : weights_(weights), biasCorrection_(start == Start::AtOne ? 1 : 0), gradients_(weights.size()),
      firstMoments_(weights.size()), secondMoments_(weights.size(), biasCorrection_) {}

void Adam::step(std::size_t first, std::size_t count, float rate, const AdamSettings& settings) {
    // Keeps the moments of an unused weight from decaying into denormal numbers, which are slow.
    constexpr float kTiny = 1e-12F;
    const auto firstRate = static_cast<float>(1 - settings.beta1);
    const auto secondRate = static_cast<float>(1 - settings.beta2);
    const float epsilon = settings.epsilon;
    const float epsilonRoot = settings.epsilonRoot;
    biasCorrection_ += secondRate * (1 - biasCorrection_);
    const float stepSize = rate * settings.rateScale * std::sqrt(biasCorrection_);
    const float kept = 1 - rate * settings.rateScale * settings.weightDecay;
    for (std::size_t at = first; at < first + count; ++at) {
        const float gradient = gradients_[at] - kTiny;
        gradients_[at] = 0;
        firstMoments_[at] += firstRate * (gradient - firstMoments_[at]);
        secondMoments_[at] += secondRate * (gradient * gradient - secondMoments_[at]);
        const float scale = std::sqrt(secondMoments_[at] + epsilonRoot) + epsilon;
        weights_[at] = kept * weights_[at] - stepSize * firstMoments_[at] / scale;
    }
}

} // namespace zhanqi
