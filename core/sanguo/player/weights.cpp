#include "core/sanguo/player/weights.h"

#include "core/weights.h"

#include <cmath>
#include <stdexcept>

namespace zhanqi::sanguo {
namespace {

constexpr float kPartsOfWeight = 4096;
constexpr int kByteValues = 256;

NetworkLayout layoutOfWeights() {
    NetworkLayout layout(kRuns.begin(), kRuns.end());
    layout.insert(layout.end(),
                  {{"amounts", Amount::Count}, {"hidden layer", Network::kWidth}, {"outputs", kOutputCount}});
    return layout;
}

/// In the file's order.
void forEachWeight(auto& networks, auto visit) {
    for (auto& network : networks) {
        for (auto& row : network.rows) {
            std::ranges::for_each(row, visit);
        }
        std::ranges::for_each(network.spreads, visit);
    }
}

} // namespace

const Weights& Weights::builtIn() {
    static const Weights weights = parse(weights::sanguo());
    return weights;
}

Weights Weights::parse(std::span<const unsigned char> file) {
    std::span<const unsigned char> rest = weightsAfterHeader(file, layoutOfWeights());
    Weights weights;
    constexpr std::size_t kWeightsOfNetwork = (kInputCount + kOutputCount) * Network::kWidth + kOutputCount;
    if (rest.size() != weights.networks_.size() * kWeightsOfNetwork * sizeof(std::int16_t)) {
        throw std::invalid_argument("the weights have the wrong size");
    }
    forEachWeight(weights.networks_, [&rest](float& weight) {
        weight = static_cast<float>(static_cast<std::int16_t>(rest[0] + kByteValues * rest[1])) / kPartsOfWeight;
        rest = rest.subspan(sizeof(std::int16_t));
    });
    return weights;
}

std::vector<unsigned char> Weights::bytes() const {
    std::vector<unsigned char> file = weightsHeader(layoutOfWeights());
    forEachWeight(networks_, [&file](float weight) {
        const long parts = std::clamp<long>(std::lround(weight * kPartsOfWeight), INT16_MIN, INT16_MAX);
        const auto bits = static_cast<std::uint16_t>(parts);
        file.push_back(bits % kByteValues);
        file.push_back(bits / kByteValues);
    });
    return file;
}

} // namespace zhanqi::sanguo
