#pragma once

#include "core/siguo/army.h"
#include "core/siguo/learning/network.h"

namespace zhanqi::siguo {

// The army network's inputs. It has the first two for each of the 25 places, and the third once.

/// What is known of the rank of the piece from the place, and whether it has moved.
inline constexpr NetworkPart kPlaceStateInput{"placeState", 32};
/// The chance of each rank for that piece, as the rank network has it.
inline constexpr NetworkPart kPlaceOddsInput{"placeOdds", kRankCount};
/// Whether the army is read as it stands or mirrored.
inline constexpr NetworkPart kOrientationInput{"orientation", 2};

inline constexpr int kPlaceStates = kPlaceStateInput.size;
inline constexpr int kInputsPerPlace = kPlaceStateInput.size + kPlaceOddsInput.size;

// The inputs of the formation model, which is linear. It reads a formation with its Flag to the left.

/// The rank on each place.
inline constexpr NetworkPart kRankOnPlaceInput{"rankOnPlace", kArmySize* kRankCount};
/// The ranks of each two pieces of which one stands right behind the other.
inline constexpr NetworkPart kRanksInColumnInput{"ranksInColumn", kRankCount* kRankCount};
/// The ranks of each two pieces that stand side by side.
inline constexpr NetworkPart kRanksInRowInput{"ranksInRow", kRankCount* kRankCount};

inline constexpr int kFormationInputs = kRankOnPlaceInput.size + kRanksInColumnInput.size + kRanksInRowInput.size;

/// Its inputs are in deduction/piece_features.cpp.
using RankNetwork = Network<3400, 64, 2 * kRankCount>;
using ArmyNetwork = Network<kArmySize * kInputsPerPlace + kOrientationInput.size, 96, kArmySize * kRankCount>;
/// Its inputs are in player/move_features.cpp.
using PolicyNetwork = Network<2600, 32, 1>;
/// Its inputs are in player/evaluation.cpp.
using ValueNetwork = Network<1500, 32, 1>;

/// All that is learned. docs/siguo-computer.md says how.
struct Model {
    /// What each input adds to the logit of people choosing a formation.
    std::vector<float> formationWeights = std::vector<float>(kFormationInputs);
    /// What people's handling of a piece says about its rank.
    RankNetwork ranks;
    /// What the known and guessed pieces say about the rest of a formation.
    ArmyNetwork armies;
    /// The moves that people choose, by supervised learning.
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
    /// The inputs and layers of every network, whose fingerprint a file must have.
    static NetworkLayout layout();
    /// Throws std::invalid_argument if the file is not a model with that layout.
    static Model parse(std::span<const unsigned char> file);
    /// The file that parse reads.
    std::vector<unsigned char> bytes() const;
};

} // namespace zhanqi::siguo
