#include "app/train/gomoku/head_model.h"

namespace zhanqi::gomoku::train {

HeadModel::HeadModel(Random& random) {
    std::generate_n(parameters_.values.begin(), kValue.end(), [&] { return 0.35F * (random.unit() - 0.5F); });
    addUp();
}

void HeadModel::addUp() {
    for (std::size_t first = 0; first < sums_.size(); first += kSize) {
        for (std::size_t at = 0; at < kSize; ++at) {
            sums_[first + at] = parameters_.values[at] + parameters_.values[kSize + first + at];
        }
    }
}

void HeadModel::step(float rate) {
    constexpr Pace kShared{0.5F, 0.05F, 0.9F, 0.001F};
    constexpr Pace kDifferences{0.15F, 0.5F, 0.9F, 0.001F};
    for (std::size_t first = 0; first < sums_.size(); first += kSize) {
        for (std::size_t at = 0; at < kSize; ++at) {
            parameters_.gradients[at] += parameters_.gradients[kSize + first + at];
        }
    }
    parameters_.step(0, kSize, rate, kShared);
    parameters_.step(kSize, sums_.size(), rate, kDifferences);
    addUp();
}

} // namespace zhanqi::gomoku::train
