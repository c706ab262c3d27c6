#include "core/siguo/learning/model.h"

#include "core/siguo/deduction/piece_features.h"
#include "core/siguo/player/move_features.h"
#include "core/siguo/player/value_features.h"
#include "core/weights.h"

#include <cmath>
#include <stdexcept>

namespace zhanqi::siguo {
namespace {

/// Every weight is stored as a little-endian 16-bit count. One that is a real number counts these.
constexpr float kQuantum = 1.0F / 2048;

template <class AnyModel> auto realPartsOf(AnyModel& model) {
    return std::array{&model.formationWeights,
                      &model.formationStrengths,
                      &model.ofPeople.ranks.weights,
                      &model.ofPeople.armies.weights,
                      &model.ofComputers.ranks.weights,
                      &model.ofComputers.armies.weights,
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

/// Reads weights one after another. The caller has checked that there are enough.
class WeightReader {
public:
    explicit WeightReader(std::span<const unsigned char> bytes) : next_(bytes.data()) {}

    void read(std::vector<float>& part) {
        std::ranges::generate(part, [this] { return kQuantum * static_cast<float>(count()); });
    }
    void read(Row& row) {
        std::ranges::generate(row, [this] { return count(); });
    }

private:
    std::int16_t count() {
        next_ += 2;
        return static_cast<std::int16_t>(next_[-2] | next_[-1] << 8U);
    }

    const unsigned char* next_;
};

} // namespace

const FormationModel& FormationModel::builtIn() {
    static const FormationModel model = [] {
        FormationModel first;
        WeightReader reader(weightsAfterHeader(weights::siguo(), Model::layout()));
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
    parts.push_back({"beliefNetworks", 2});
    addPolicyInputs(parts);
    parts.push_back({"policyHiddenLayer", PolicyNetwork::kWidth});
    addValueInputs(parts);
    parts.push_back({"valueHiddenLayer", ValueNetwork::kWidth});
    parts.push_back(kCalibrationInputs);
    return parts;
}

Model Model::parse(std::span<const unsigned char> file) {
    const std::span<const unsigned char> bytes = weightsAfterHeader(file, layout());
    Model model;
    if (const std::size_t size = 2 * countWeights(model); bytes.size() != size) {
        throw std::invalid_argument(bytes.size() < size ? "the weights are cut short" : "there are too many weights");
    }
    WeightReader reader(bytes);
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
        std::ranges::for_each(*part, [&](float weight) { write(std::lround(weight / kQuantum)); });
    }
    for (const std::vector<Row>* part : quantizedPartsOf(*this)) {
        for (const Row& row : *part) {
            std::ranges::for_each(row, write);
        }
    }
    return bytes;
}

} // namespace zhanqi::siguo
