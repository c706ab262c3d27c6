#pragma once

#include "core/siguo/army.h"
#include "core/siguo/learning/network.h"
#include "core/siguo/learning/quantized_network.h"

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

/// The inputs of the logistic model in player/calibration.h.
inline constexpr NetworkPart kCalibrationInputs{"calibration", 4};

/// Its inputs are in deduction/piece_features.cpp.
using RankNetwork = Network<3500, 64, 2 * kRankCount>;
using ArmyNetwork = Network<kArmySize * kInputsPerPlace + kOrientationInput.size, 256, kArmySize * kRankCount>;
/// Its inputs are in player/move_features.cpp.
using PolicyNetwork = QuantizedNetwork<7900, 1>;
/// Its inputs are in player/value_features.cpp, and its outputs in player/evaluation.h.
using ValueNetwork = QuantizedNetwork<6200, 3, 2>;

/// How likely each hidden rank of an army is.
struct BeliefNetworks {
    /// What the handling of a piece says about its rank.
    RankNetwork ranks;
    /// What the known and guessed pieces say about the rest of a formation.
    ArmyNetwork armies;
};

/// What is learned about formations. The first screen draws some, so it can be read without the networks.
struct FormationModel {
    /// What each input adds to the logit of people choosing a formation.
    std::vector<float> formationWeights = std::vector<float>(kFormationInputs);
    /// What each of the same inputs adds to the score of the formation's side, from self-play.
    std::vector<float> formationStrengths = std::vector<float>(kFormationInputs);

    /// The one that is compiled in, read on first use.
    static const FormationModel& builtIn();
};

/// All that is learned. docs/siguo-training.md says how.
struct Model : FormationModel {
    /// People and computers lay out and handle their pieces differently.
    BeliefNetworks ofPeople;
    BeliefNetworks ofComputers;
    /// The moves that people choose, by supervised learning.
    PolicyNetwork humanPolicy;
    /// The same network after self-play.
    PolicyNetwork tunedPolicy;
    /// How a game is likely to end, from self-play and from people's games.
    ValueNetwork value;
    /// How the chances of a search differ from those in a game among people, from their games.
    std::vector<float> calibration = std::vector<float>(kCalibrationInputs.size);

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
