#pragma once

#include "core/siguo/player/determinization.h"

namespace zhanqi::siguo {

/// The legal moves of the seat to move, encoded for a policy network from that seat's knowledge alone.
/// A move's inputs are those of the situation, those of its piece, and its own.
struct MoveFeatures {
    using Situation = std::array<Feature, 12>;
    using Piece = std::array<Feature, 19>;
    struct Entry {
        static constexpr std::size_t kOfAnyMove = 17;
        static constexpr std::size_t kOfAttack = 7;

        Step step;
        /// An index into `pieces`.
        std::uint8_t piece;
        bool attacks;
        std::array<Feature, kOfAnyMove + kOfAttack> all;

        std::span<const Feature> features() const { return {all.data(), attacks ? all.size() : kOfAnyMove}; }
    };

    Situation situation{};
    std::vector<Piece> pieces;
    /// The moves of one piece are together. Empty if the seat must skip.
    std::vector<Entry> moves;

    /// Reuses the memory of the last position.
    void encode(const Determinization& position);
    void leaveOut(std::span<const Step> steps) {
        std::erase_if(moves, [&](const Entry& move) { return std::ranges::count(steps, move.step) > 0; });
    }
    /// The logarithm of each move's chance, up to a constant.
    void computeLogits(const PolicyNetwork& network, std::vector<float>& logits) const;
};

/// Appends the names and sizes of a policy network's inputs.
void addPolicyInputs(NetworkLayout& layout);

/// Turns logits into chances that add up to 1.
void softmax(std::span<float> logits);

} // namespace zhanqi::siguo
