#include "core/siguo/learning/model.h"

#include "core/siguo/deduction/piece_features.h"
#include "core/siguo/player/evaluation.h"
#include "core/siguo/player/move_features.h"
#include "core/weights.h"

#include <cmath>
#include <stdexcept>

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
    static const Model model = parse(weights::siguo());
    return model;
}

NetworkLayout Model::layout() {
    NetworkLayout parts{kRankOnPlaceInput, kRanksInColumnInput, kRanksInRowInput};
    addPieceInputs(parts);
    parts.push_back({"rankHiddenLayer", RankNetwork::kWidth});
    parts.insert(parts.end(), {kPlaceStateInput, kPlaceOddsInput, kOrientationInput});
    parts.push_back({"armyHiddenLayer", ArmyNetwork::kWidth});
    addPolicyInputs(parts);
    parts.push_back({"policyHiddenLayer", PolicyNetwork::kWidth});
    addValueInputs(parts);
    parts.push_back({"valueHiddenLayer", ValueNetwork::kWidth});
    return parts;
}

Model Model::parse(std::span<const unsigned char> file) {
    std::span<const unsigned char> bytes = weightsAfterHeader(file, layout());
    Model model;
    for (const std::span<float> part : partsOf(model)) {
        if (bytes.size() < 2 * part.size()) {
            throw std::invalid_argument("the weights are cut short");
        }
        for (float& weight : part) {
            weight = kQuantum * static_cast<float>(static_cast<std::int16_t>(bytes[0] | bytes[1] << 8U));
            bytes = bytes.subspan(2);
        }
    }
    if (!bytes.empty()) {
        throw std::invalid_argument("there are too many weights");
    }
    return model;
}

std::vector<unsigned char> Model::bytes() const {
    std::vector<unsigned char> bytes = weightsHeader(layout());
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
