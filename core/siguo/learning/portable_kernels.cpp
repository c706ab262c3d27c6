#include "core/search/intrinsics.h"
#include "core/siguo/learning/kernels.h"

namespace zhanqi::siguo {
namespace {

void sumRows(const Row* rows, std::span<const Feature> features, const Row& start, Row& sum) {
    // A copy that nothing else can point to, so that a compiler vectorises the loop.
    Row layer = start;
    for (const Feature feature : features) {
        ZHANQI_UNROLL(16)
        for (int unit = 0; unit < kRowWidth; ++unit) {
            layer[unit] = static_cast<std::int16_t>(layer[unit] + rows[feature][unit]);
        }
    }
    sum = layer;
}

std::int32_t outputOfRows(const Row* rows, std::span<const Feature> features, const Row& start, const Row& factors) {
    Row layer;
    sumRows(rows, features, start, layer);
    std::uint32_t total = 0;
    for (int unit = 0; unit < kRowWidth; ++unit) {
        total += static_cast<std::uint32_t>(std::max<std::int16_t>(layer[unit], 0) * factors[unit]);
    }
    return static_cast<std::int32_t>(total);
}

} // namespace

const Kernels& portableKernels() {
    static constexpr Kernels kKernels{sumRows, outputOfRows};
    return kKernels;
}

} // namespace zhanqi::siguo
