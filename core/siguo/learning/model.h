#pragma once

#include "core/siguo/army.h"
#include "core/siguo/learning/network.h"

#include <optional>

namespace zhanqi::siguo {

/// The cases of what can have come out about a piece.
inline constexpr int kPlaceStates = 32;
/// For each place the army network takes that case, and a first guess at the rank.
inline constexpr int kInputsPerPlace = kPlaceStates + kRankCount;

using RankNetwork = Network<3400, 64, 2 * kRankCount>;
using ArmyNetwork = Network<kArmySize * kInputsPerPlace + 2, 96, kArmySize * kRankCount>;
using PolicyNetwork = Network<2600, 32, 1>;
using ValueNetwork = Network<1500, 32, 1>;
inline constexpr int kFormationInputs = (kArmySize + 2 * kRankCount) * kRankCount;

/// All that is learned. docs/siguo-computer.md says how.
struct Model {
    /// How people like each trait of a formation.
    std::vector<float> formationWeights = std::vector<float>(kFormationInputs);
    /// What people's handling of a piece says about its rank.
    RankNetwork ranks;
    /// What the known and guessed pieces say about the rest of a formation.
    ArmyNetwork armies;
    /// The moves that people choose.
    PolicyNetwork humanPolicy;
    /// The same network after self-play under each rule set.
    std::array<PolicyNetwork, 2> tunedPolicies;
    /// What a side can still expect to gain, from self-play.
    ValueNetwork value;
    /// The log-odds of winning for each thousand points of lead.
    float leadToOdds = 0;

    const PolicyNetwork& tunedPolicy(Rules rules) const { return tunedPolicies[static_cast<int>(rules)]; }

    /// The one that is compiled in, read on first use.
    static const Model& builtIn();
    /// Nothing if the bytes are not a model of this shape.
    static std::optional<Model> parse(std::span<const unsigned char> bytes);
    std::vector<unsigned char> bytes() const;
};

} // namespace zhanqi::siguo
