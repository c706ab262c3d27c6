#include "core/gomoku/network/kernels.h"

#include <limits>

namespace zhanqi::gomoku {
namespace {

using Limits = std::numeric_limits<std::int16_t>;

Accumulator activation(const std::int8_t* embeddings, const Patterns& patterns) {
    Accumulator sums{};
    for (const std::size_t pattern : patterns) {
        for (int channel = 0; channel < kChannels; ++channel) {
            sums[channel] = static_cast<std::int16_t>(sums[channel] + embeddings[pattern * kChannels + channel]);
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

void accumulate(const std::int8_t* embeddings, std::span<const PatternChange> changes, Accumulator& accumulator) {
    for (const PatternChange& change : changes) {
        const Accumulator before = activation(embeddings, change.before);
        const Accumulator after = activation(embeddings, change.after);
        for (int channel = 0; channel < kChannels; ++channel) {
            accumulator[channel] = static_cast<std::int16_t>(accumulator[channel] + after[channel] - before[channel]);
        }
    }
}

void computeTrunk(const Head& head, const Accumulator& accumulator, Trunk& trunk) {
    trunk = apply(head.trunk, apply(head.hidden, accumulator.data(), 0).data(), 0);
}

void policyLogits(const std::int8_t* embeddings, const Head& head, const Trunk& trunk, const Patterns* patterns,
                  std::span<const std::int16_t> points, int* logits) {
    Accumulator policy = apply(head.policy, trunk.data(), Limits::min());
    for (std::int16_t& weight : policy) {
        weight = static_cast<std::int16_t>(std::clamp(weight >> kPolicyShift, -128, 127));
    }
    for (const Point point : points) {
        const Accumulator active = activation(embeddings, patterns[point]);
        int sum = 0;
        for (int channel = 0; channel < kChannels; ++channel) {
            sum += active[channel] * policy[channel];
        }
        *logits++ = sum;
    }
}

} // namespace

const Kernels& portableKernels() {
    static constexpr Kernels kKernels{accumulate, computeTrunk, policyLogits};
    return kKernels;
}

} // namespace zhanqi::gomoku
