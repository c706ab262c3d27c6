#pragma once

#include "core/search/intrinsics.h"
#include "core/siguo/learning/features.h"

#include <span>
#include <vector>

namespace zhanqi::siguo {

/// One hidden layer of rectified units over inputs of which few are on.
/// The loops are written so that a compiler vectorises them without reordering any sum.
template <int Inputs, int Width, int Outputs> struct Network {
    static constexpr int kInputs = Inputs;
    static constexpr int kWidth = Width;
    static constexpr int kLanes = 16;
    static_assert(Width % kLanes == 0);
    using Layer = std::array<float, Width>;

    /// A row for each input, then a row for each output.
    std::vector<float> weights = std::vector<float>(std::size_t{Inputs + Outputs} * Width);

    const float* row(std::size_t number) const { return weights.data() + number * Width; }
    float* row(std::size_t number) { return weights.data() + number * Width; }

    /// The hidden layer before it is rectified, with the features added to `start`.
    Layer sum(std::span<const Feature> features, const Layer& start = {}) const {
        Layer layer = start;
        for (const Feature feature : features) {
            const float* added = row(feature);
            ZHANQI_UNROLL(64)
            for (int unit = 0; unit < Width; ++unit) {
                layer[unit] += added[unit];
            }
        }
        return layer;
    }

    /// The hidden layer before it is rectified.
    Layer weightedSum(std::span<const WeightedInput> inputs) const {
        Layer layer{};
        for (const auto [feature, strength] : inputs) {
            const float* added = row(feature);
            ZHANQI_UNROLL(64)
            for (int unit = 0; unit < Width; ++unit) {
                layer[unit] += strength * added[unit];
            }
        }
        return layer;
    }

    static Layer rectified(Layer layer) {
        for (float& unit : layer) {
            unit = unit > 0 ? unit : 0;
        }
        return layer;
    }

    /// Takes a rectified layer.
    float output(const Layer& layer, int number = 0) const {
        const float* factors = row(Inputs + number);
        std::array<float, kLanes> lanes{};
        for (int unit = 0; unit < Width; unit += kLanes) {
            ZHANQI_UNROLL(16)
            for (int lane = 0; lane < kLanes; ++lane) {
                lanes[lane] += layer[unit + lane] * factors[unit + lane];
            }
        }
        std::array<float, 4> four;
        for (int lane = 0; lane < 4; ++lane) {
            four[lane] = (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]);
        }
        return (four[0] + four[2]) + (four[1] + four[3]);
    }
};

} // namespace zhanqi::siguo
