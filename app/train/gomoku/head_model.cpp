#include "app/train/gomoku/head_model.h"

#include "core/gomoku/network/evaluator.h"

namespace zhanqi::gomoku::train {

HeadModel::HeadModel(Random& random, const Network* base) {
    if (base == nullptr) {
        std::generate_n(weights_.begin(), kValue.end(), [&] { return 0.35F * (random.unit() - 0.5F); });
    } else {
        for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju}) {
            loadBase(base->head(rules, Black), rules, Black);
        }
        loadBase(base->head(Rules::Renju, White), Rules::Renju, White);
    }
    addUp();
}

void HeadModel::loadBase(const Head& head, Rules rules, Colour turn) {
    float* numbers = &base_[offsetOf(rules, turn)];
    kHidden.load(numbers, head.hidden, channelFlip(turn), 0);
    kTrunk.load(numbers, head.trunk, 0, 0);
    kPolicy.load(numbers, head.policy, 0, channelFlip(turn));
    kValue.load(numbers, head.value, 0, 0);
    for (int place = 0; place < std::ssize(head.distanceBias); ++place) {
        const int row = place / kDistances;
        numbers[distanceBias(row / kDistances, row % kDistances, place % kDistances)] =
            static_cast<float>(head.distanceBias[place]) / kLogitUnit;
    }
}

void HeadModel::addUp() {
    for (std::size_t first = 0; first < sums_.size(); first += kSize) {
        for (std::size_t at = 0; at < kSize; ++at) {
            sums_[first + at] = base_[first + at] + weights_[at] + weights_[kSize + first + at];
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
