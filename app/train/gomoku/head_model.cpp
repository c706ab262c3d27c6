#include "app/train/gomoku/head_model.h"

namespace zhanqi::gomoku::train {

HeadModel::HeadModel(Random& random) {
    std::generate_n(weights_.begin(), kValue.end(), [&] { return 0.35F * (random.unit() - 0.5F); });
    addUp();
}

void HeadModel::addUp() {
    for (std::size_t first = 0; first < sums_.size(); first += kSize) {
        for (std::size_t at = 0; at < kSize; ++at) {
            sums_[first + at] = weights_[at] + weights_[kSize + first + at];
        }
    }
}

void HeadModel::step(float rate) {
    constexpr AdamSettings kShared{.rateScale = 0.5F, .weightDecay = 0.05F, .beta2 = 0.99, .epsilon = 0.001F};
    constexpr AdamSettings kDifferences{.rateScale = 0.15F, .weightDecay = 0.5F, .beta2 = 0.99, .epsilon = 0.001F};
    for (std::size_t first = 0; first < sums_.size(); first += kSize) {
        for (std::size_t at = 0; at < kSize; ++at) {
            adam_.gradients()[at] += adam_.gradients()[kSize + first + at];
        }
    }
    adam_.step(0, kSize, rate, kShared);
    adam_.step(kSize, sums_.size(), rate, kDifferences);
    addUp();
}

} // namespace zhanqi::gomoku::train
