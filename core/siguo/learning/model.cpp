#include "core/siguo/learning/model.h"

#include "core/siguo/deduction/piece_features.h"
#include "core/siguo/learning/weight_reader.h"
#include "core/siguo/player/move_features.h"
#include "core/siguo/player/value_features.h"
#include "core/weights.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

template <class AnyModel> auto realPartsOf(AnyModel& model) {
    return std::array{&model.formationWeights, &model.formationStrengths, &model.ranks.weights, &model.armies.weights,
                      &model.calibration};
}

template <class AnyModel> auto quantizedPartsOf(AnyModel& model) {
    return std::array{&model.humanPolicy.rows, &model.tunedPolicy.rows, &model.value.rows};
}

std::size_t countWeights(const Model& model) {
    std::size_t count = 0;
    for (const auto* part : realPartsOf(model)) {
        count += part->size();
    }
    for (const auto* part : quantizedPartsOf(model)) {
        count += part->size() * kRowWidth;
    }
    return count;
}

} // namespace

const FormationModel& FormationModel::builtIn() {
    static const FormationModel model = [] {
        FormationModel first;
        constexpr std::size_t kCount = 2 * std::size_t{kFormationInputs};
        WeightReader reader(weightsAfterHeader(weights::siguo(), Model::layout()).first(2 * kCount), kCount);
        reader.read(first.formationWeights);
        reader.read(first.formationStrengths);
        return first;
    }();
    return model;
}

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
    parts.push_back(kCalibrationInputs);
    return parts;
}

Model Model::parse(std::span<const unsigned char> file) {
    Model model;
    WeightReader reader(weightsAfterHeader(file, layout()), countWeights(model));
    for (std::vector<float>* part : realPartsOf(model)) {
        reader.read(*part);
    }
    for (std::vector<Row>* part : quantizedPartsOf(model)) {
        std::ranges::for_each(*part, [&](Row& row) { reader.read(row); });
    }
    return model;
}

std::vector<unsigned char> Model::bytes() const {
    std::vector<unsigned char> bytes = weightsHeader(layout());
    const auto write = [&](long count) {
        const auto bits = static_cast<std::uint16_t>(std::clamp(count, -32767L, 32767L));
        bytes.push_back(static_cast<unsigned char>(bits));
        bytes.push_back(static_cast<unsigned char>(bits >> 8U));
    };
    for (const std::vector<float>* part : realPartsOf(*this)) {
        std::ranges::for_each(*part, [&](float weight) { write(std::lround(weight / WeightReader::kQuantum)); });
    }
    for (const std::vector<Row>* part : quantizedPartsOf(*this)) {
        for (const Row& row : *part) {
            std::ranges::for_each(row, write);
        }
    }
    return bytes;
}

} // namespace zhanqi::siguo
