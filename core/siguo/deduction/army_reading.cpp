#include "core/siguo/deduction/army_reading.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr float kStrongestLeaning = 10;
/// Chances are small beside inputs that are 0 or 1, and would be learned from too slowly.
constexpr float kGuessStrength = 10;

/// `leaning` gives the logarithm of a factor for a place and a rank.
ArmyOdds balancedOdds(const PieceReadings& pieces, const auto& leaning) {
    ArmyOdds odds{};
    for (int place = 0; place < kArmySize; ++place) {
        odds[place] = evenOdds(pieces.possible[place]);
        if (soleRank(pieces.possible[place]) != Unknown) {
            continue;
        }
        for (RankSet left = pieces.possible[place]; left != 0; left &= left - 1) {
            const Rank rank = lowest(left);
            odds[place][rank] *= std::exp(std::clamp(leaning(place, rank), -kStrongestLeaning, kStrongestLeaning));
        }
    }
    balance(odds);
    return odds;
}

} // namespace

int placeWhen(Facing facing, int place) {
    static constexpr std::array<int, kArmySize> kMirrored{4,  3,  2,  1,  0,  7,  6,  5,  11, 10, 9,  8, 14,
                                                          13, 12, 19, 18, 17, 16, 15, 24, 23, 22, 21, 20};
    return facing == Facing::Mirrored ? kMirrored[place] : place;
}

ArmyOdds firstGuess(const Model& model, const PieceReadings& pieces) {
    return balancedOdds(pieces, [&](int place, Rank rank) {
        return model.ranks.output(pieces.layers[place], kFirstGuessOutputs + rank);
    });
}

std::vector<GradedInput> armyInputs(const ArmyFeatures& features, const ArmyOdds& guess, Facing facing) {
    std::vector<GradedInput> inputs;
    for (int place = 0; place < kArmySize; ++place) {
        const int first = placeWhen(facing, place) * kInputsPerPlace;
        inputs.push_back({first + features[place].value, 1});
        for (const Rank rank : kRanks) {
            if (guess[place][rank] > 0) {
                inputs.push_back({first + kPlaceStates + rank, kGuessStrength * guess[place][rank]});
            }
        }
    }
    inputs.push_back({kArmySize * kInputsPerPlace + static_cast<int>(facing), 1});
    return inputs;
}

ArmyOdds verdict(const Model& model, const PieceReadings& pieces, std::span<const ArmyReading> readings) {
    return balancedOdds(pieces, [&](int place, Rank rank) {
        float sum = 0;
        for (const auto& [facing, layer] : readings) {
            sum += model.armies.output(layer, placeWhen(facing, place) * kRankCount + rank);
        }
        return model.ranks.output(pieces.layers[place], kVerdictOutputs + rank) +
               sum / static_cast<float>(readings.size());
    });
}

} // namespace zhanqi::siguo
