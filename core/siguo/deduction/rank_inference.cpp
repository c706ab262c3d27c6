#include "core/siguo/deduction/rank_inference.h"

#include <cmath>

#include "core/search/portable_math.h"

namespace zhanqi::siguo {
namespace {

constexpr float kLargestLogit = 10;
/// Chances are small beside inputs that are 0 or 1, and would be learned from too slowly.
constexpr float kOddsScale = 10;

/// `logitOf` gives the logarithm of a factor for a place and a rank.
ArmyOdds balancedOdds(const PieceActivations& pieces, const auto& logitOf) {
    ArmyOdds odds{};
    for (int place = 0; place < kArmySize; ++place) {
        odds[place] = evenOdds(pieces.possible[place]);
        if (soleRank(pieces.possible[place]) != Unknown) {
            continue;
        }
        for (RankSet left = pieces.possible[place]; left != 0; left &= left - 1) {
            const Rank rank = lowest(left);
            odds[place][rank] *= portableExp(std::clamp(logitOf(place, rank), -kLargestLogit, kLargestLogit));
        }
    }
    sinkhornBalance(odds);
    return odds;
}

} // namespace

int placeWhen(Orientation orientation, int place) {
    static constexpr std::array<int, kArmySize> kMirrored{4,  3,  2,  1,  0,  7,  6,  5,  11, 10, 9,  8, 14,
                                                          13, 12, 19, 18, 17, 16, 15, 24, 23, 22, 21, 20};
    return orientation == Orientation::Mirrored ? kMirrored[place] : place;
}

ArmyOdds firstStageOdds(const BeliefNetworks& networks, const PieceActivations& pieces) {
    return balancedOdds(pieces, [&](int place, Rank rank) {
        return networks.ranks.output(pieces.layers[place], kFirstStageOutputs + rank);
    });
}

std::vector<WeightedInput> armyInputs(const ArmyFeatures& features, const ArmyOdds& firstStage,
                                      Orientation orientation) {
    std::vector<WeightedInput> inputs;
    inputs.reserve(kArmySize * (1 + kRankCount) + 1);
    for (int place = 0; place < kArmySize; ++place) {
        const int first = placeWhen(orientation, place) * kInputsPerPlace;
        inputs.push_back({first + features[place].value, 1});
        for (const Rank rank : kRanks) {
            if (firstStage[place][rank] > 0) {
                inputs.push_back({first + kPlaceStates + rank, kOddsScale * firstStage[place][rank]});
            }
        }
    }
    inputs.push_back({kArmySize * kInputsPerPlace + static_cast<int>(orientation), 1});
    return inputs;
}

ArmyOdds secondStageOdds(const BeliefNetworks& networks, const PieceActivations& pieces,
                         std::span<const ArmyActivations> passes) {
    return balancedOdds(pieces, [&](int place, Rank rank) {
        float sum = 0;
        for (const auto& [orientation, layer] : passes) {
            sum += networks.armies.output(layer, placeWhen(orientation, place) * kRankCount + rank);
        }
        return networks.ranks.output(pieces.layers[place], kSecondStageOutputs + rank) +
               sum / static_cast<float>(passes.size());
    });
}

} // namespace zhanqi::siguo
