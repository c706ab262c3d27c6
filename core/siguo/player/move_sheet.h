#pragma once

#include "core/siguo/player/world.h"

namespace zhanqi::siguo {

/// The legal moves of the seat to move, described for a move network from that seat's knowledge alone.
/// A move's inputs are those of the situation, those of its piece, and its own.
struct MoveSheet {
    using Situation = std::array<Feature, 7>;
    using Piece = std::array<Feature, 9>;
    struct Entry {
        Step step;
        /// An index into `pieces`.
        std::uint16_t piece;
        std::array<Feature, 13> features;
    };

    Situation situation{};
    std::vector<Piece> pieces;
    /// The moves of one piece are together. Empty if the seat must skip.
    std::vector<Entry> moves;

    /// Reuses the sheet's memory.
    void describe(const World& world);
    /// The logarithm of each move's chance, up to a constant.
    void rate(const MoveNetwork& network, std::vector<float>& ratings) const;
};

/// Turns ratings into chances that add up to 1.
void softmax(std::span<float> ratings);

} // namespace zhanqi::siguo
