#include "core/sanguo/player/network.h"

#include "core/search/intrinsics.h"

#include <numeric>

namespace zhanqi::sanguo {

void Network::update(Layer& sums, const Inputs& before, const Inputs& after) const {
    // A copy, which the compiler knows to be none of the rows.
    Layer total = sums;
    for (std::size_t group = 0; group < after.groups.size(); ++group) {
        const auto& was = before.groups[group].on;
        const auto& is = after.groups[group].on;
        if (was == is) {
            continue;
        }
        for (std::size_t run = 0; run < is.size(); ++run) {
            if (was[run] != is[run]) {
                ZHANQI_UNROLL(16)
                for (int unit = 0; unit < kWidth; ++unit) {
                    total[unit] += rows[is[run]][unit] - rows[was[run]][unit];
                }
            }
        }
    }
    for (int amount = 0; amount < Amount::Count; ++amount) {
        if (const float change = after.amounts[amount] - before.amounts[amount]; change != 0) {
            ZHANQI_UNROLL(16)
            for (int unit = 0; unit < kWidth; ++unit) {
                total[unit] += change * rows[1 + amount][unit];
            }
        }
    }
    sums = total;
}

float Network::merit(const Layer& sums, const Inputs& inputs) const {
    // The order of the additions is fixed, and yet they can be made side by side.
    constexpr int kLanes = 8;
    const Layer& weights = rows[kInputCount + inputs.output];
    Layer terms;
    for (int unit = 0; unit < kWidth; ++unit) {
        terms[unit] = (sums[unit] > 0 ? sums[unit] : 0) * weights[unit];
    }
    for (int first = kLanes; first < kWidth; first += kLanes) {
        for (int lane = 0; lane < kLanes; ++lane) {
            terms[lane] += terms[first + lane];
        }
    }
    return std::accumulate(terms.begin(), terms.begin() + kLanes, inputs.forecast);
}

} // namespace zhanqi::sanguo
