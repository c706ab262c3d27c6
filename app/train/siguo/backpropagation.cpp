#include "app/train/siguo/backpropagation.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr float kMeanRate = 0.1F;
constexpr float kSquareRate = 0.001F;
/// Also keeps the averages of an unused weight from decaying into denormal numbers, which are slow.
constexpr float kTiny = 1e-12F;
constexpr float kDamping = 1e-4F;

} // namespace

void Adam::step(float rate, float decay) {
    squaresSeen_ += kSquareRate * (1 - squaresSeen_);
    const float stride = rate * std::sqrt(squaresSeen_);
    const float kept = 1 - rate * decay;
    for (std::size_t at = 0; at < weights_.size(); ++at) {
        const float gradient = gradient_[at] + kTiny;
        means_[at] += kMeanRate * (gradient - means_[at]);
        squares_[at] += kSquareRate * (gradient * gradient - squares_[at]);
        weights_[at] = kept * weights_[at] + stride * means_[at] / std::sqrt(squares_[at] + kDamping);
        gradient_[at] = 0;
    }
}

} // namespace zhanqi::siguo
