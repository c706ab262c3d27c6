#pragma once

#include "core/gomoku/threats/lines.h"
#include "core/search/weights_file.h"

#include <algorithm>
#include <span>

namespace zhanqi::gomoku {

/// A pattern is a point and four more on either side of it along one line. Mirror images count as one.
inline constexpr int kPatternReach = 4;
inline constexpr int kSidePairs = sideCount(kPatternReach) * (sideCount(kPatternReach) + 1) / 2;
inline constexpr int kPatternCount = 3 * kSidePairs;

/// Takes a window of kPatternReach.
inline std::uint16_t patternOf(std::uint64_t window) {
    const auto [before, after] = sidesOf<kPatternReach>(window);
    const unsigned high = std::max(before, after);
    const unsigned middle = window >> 2 * kPatternReach & 3U;
    return static_cast<std::uint16_t>(middle * kSidePairs + high * (high + 1) / 2 + std::min(before, after));
}

inline constexpr int kChannels = 64;
inline constexpr int kTrunkSize = 32;
/// Activations count in 512ths, and weights in 1024ths.
inline constexpr int kActivationUnit = 512;
inline constexpr int kWeightShift = 10;
/// Distances from a recent stone, across and up, are told apart from 0 to one less than this.
inline constexpr int kDistances = 6;

template <int Inputs, int Outputs> struct Layer {
    /// By pair of inputs, output, and input within the pair.
    alignas(32) std::array<std::int16_t, std::size_t{Inputs} * Outputs> weights;
    alignas(32) std::array<std::int32_t, Outputs> biases;
};

/// The layers for one rule set and one colour to move.
struct Head {
    /// From the accumulator.
    Layer<kChannels, kChannels> hidden;
    /// The last hidden layer, which the policy and the value share.
    Layer<kChannels, kTrunkSize> trunk;
    /// Gives the weight of each channel of a point's activation in that point's policy logit.
    Layer<kTrunkSize, kChannels> policy;
    Layer<kTrunkSize, 1> value;
    /// Added to a point's logit, by the age of a recent stone and the distances from it.
    std::array<std::int16_t, std::size_t{2} * kDistances * kDistances> distanceBias;
};

/// The weights that judge positions and moves. docs/gomoku-engine.md gives the design and the file's layout.
class Network {
public:
    /// Keeps a view of the file. Throws std::invalid_argument if it is not a network with the present layout.
    explicit Network(std::span<const unsigned char> file);

    /// The inputs and layers, whose fingerprint a file must have.
    static NetworkLayout layout();

    /// The compiled-in weights, read on first use.
    static const Network& builtIn();

    /// kChannels numbers from -63 to 63 for each pattern.
    const std::int8_t* embeddings() const { return embeddings_; }
    const Head& head(Rules rules, Colour turn) const { return heads_[2 * static_cast<int>(rules) + turn]; }

private:
    const std::int8_t* embeddings_;
    std::vector<Head> heads_;
};

} // namespace zhanqi::gomoku
