#include "core/siguo/learning/model.h"

#include "core/weights.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

/// A weight is stored as a little-endian 16-bit count of these.
constexpr float kQuantum = 1.0F / 2048;

template <class AnyModel> auto partsOf(AnyModel& model) {
    using Part = decltype(std::span(model.formationWeights));
    return std::array<Part, 8>{model.formationWeights,
                               model.ranks.weights,
                               model.armies.weights,
                               model.humanPolicy.weights,
                               model.tunedPolicies[0].weights,
                               model.tunedPolicies[1].weights,
                               model.value.weights,
                               Part(&model.leadToOdds, 1)};
}

} // namespace

const Model& Model::builtIn() {
    static const Model model = parse(weights::siguo()).value();
    return model;
}

std::optional<Model> Model::parse(std::span<const unsigned char> bytes) {
    Model model;
    for (const std::span<float> part : partsOf(model)) {
        if (bytes.size() < 2 * part.size()) {
            return std::nullopt;
        }
        for (float& weight : part) {
            weight = kQuantum * static_cast<float>(static_cast<std::int16_t>(bytes[0] | bytes[1] << 8U));
            bytes = bytes.subspan(2);
        }
    }
    return bytes.empty() ? std::optional(std::move(model)) : std::nullopt;
}

std::vector<unsigned char> Model::bytes() const {
    std::vector<unsigned char> bytes;
    for (const std::span<const float> part : partsOf(*this)) {
        for (const float weight : part) {
            const auto quantized =
                static_cast<std::uint16_t>(std::clamp(std::lround(weight / kQuantum), -32767L, 32767L));
            bytes.push_back(static_cast<unsigned char>(quantized));
            bytes.push_back(static_cast<unsigned char>(quantized >> 8U));
        }
    }
    return bytes;
}

} // namespace zhanqi::siguo
