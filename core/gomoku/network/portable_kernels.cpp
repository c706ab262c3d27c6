#include "core/gomoku/network/kernels.h"

#include <limits>

namespace zhanqi::gomoku {
namespace {

using Limits = std::numeric_limits<std::int16_t>;

Pool activation(const std::int8_t* features, const Patterns& patterns) {
    Pool sums{};
    for (const std::size_t pattern : patterns) {
        for (int channel = 0; channel < kChannels; ++channel) {
            sums[channel] = static_cast<std::int16_t>(sums[channel] + features[pattern * kChannels + channel]);
        }
    }
    for (std::int16_t& sum : sums) {
        sum = std::clamp<std::int16_t>(sum, 0, 127);
    }
    return sums;
}

template <int Inputs, int Outputs>
std::array<std::int16_t, Outputs> apply(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs, int least) {
    // Unsigned, so that a sum wraps as it does in a vector register.
    std::array<std::uint32_t, Outputs> sums{};
    for (int input = 0; input < Inputs; input += 2) {
        for (int output = 0; output < Outputs; ++output) {
            const int at = input * Outputs + 2 * output;
            sums[output] += static_cast<std::uint32_t>(layer.weights[at] * inputs[input]) +
                            static_cast<std::uint32_t>(layer.weights[at + 1] * inputs[input + 1]);
        }
    }
    std::array<std::int16_t, Outputs> outputs{};
    for (int output = 0; output < Outputs; ++output) {
        const int sum = static_cast<std::int32_t>(sums[output] + layer.biases[output]) >> kWeightShift;
        outputs[output] = static_cast<std::int16_t>(std::clamp<int>(sum, least, Limits::max()));
    }
    return outputs;
}

void repool(const std::int8_t* features, std::span<const PatternChange> changes, Pool& pool) {
    for (const PatternChange& change : changes) {
        const Pool before = activation(features, change.before);
        const Pool after = activation(features, change.after);
        for (int channel = 0; channel < kChannels; ++channel) {
            pool[channel] = static_cast<std::int16_t>(pool[channel] + after[channel] - before[channel]);
        }
    }
}

void summarise(const Head& head, const Pool& pool, Summary& summary) {
    summary = apply(head.summary, apply(head.hidden, pool.data(), 0).data(), 0);
}

void appraise(const std::int8_t* features, const Head& head, const Summary& summary, const Patterns* patterns,
              std::span<const std::int16_t> points, int* appeals) {
    Pool taste = apply(head.taste, summary.data(), Limits::min());
    for (std::int16_t& weight : taste) {
        weight = static_cast<std::int16_t>(std::clamp(weight >> kTasteShift, -128, 127));
    }
    for (const Point point : points) {
        const Pool active = activation(features, patterns[point]);
        int sum = 0;
        for (int channel = 0; channel < kChannels; ++channel) {
            sum += active[channel] * taste[channel];
        }
        *appeals++ = sum;
    }
}

} // namespace

const Kernels& portableKernels() {
    static constexpr Kernels kKernels{repool, summarise, appraise};
    return kKernels;
}

} // namespace zhanqi::gomoku
