#pragma once

#include "core/siguo/deduction/beliefs.h"

#include <deque>

namespace zhanqi::siguo {

/// A small bucket for each rank, padded so that the processor can compare all of them at once.
using Buckets = std::array<std::uint8_t, 16>;

/// Engineer, small, middling, big, top, Bomb.
constexpr OneHot<6> classOf(Rank rank) {
    constexpr std::array<int, kRankCount> kClasses{0, 1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5};
    return {kClasses[rank]};
}

/// What someone's belief about a piece means for meeting it, in coarse buckets.
struct PieceEstimate {
    static constexpr int kGainBuckets = 15;
    /// The lowest bucket of an attack that is expected to pay.
    static constexpr int kPayingGain = 7;
    static constexpr int kThreatBuckets = 9;
    static constexpr int kWinBuckets = 6;
    static constexpr int kStrengthBuckets = 8;

    PieceEstimate(Rules rules, const Odds& odds);

    /// By the rank that attacks it: the expected trade, from 1, and the chance of surviving.
    Buckets gain{};
    Buckets win{};
    /// By the rank that it attacks: what it is expected to win if it attacks only when that pays. 0 if it cannot move.
    Buckets threat{};
    float worth = 0;
    float flagChance = 0;
    /// The chance of each of these three ranks.
    OneHot<4> mine;
    OneHot<4> flag;
    OneHot<3> bomb;
    /// The chance of the likeliest rank.
    OneHot<3> certainty;
    /// Its `worth`.
    OneHot<kStrengthBuckets> strength;
    /// It is three to one that the piece is at least this.
    Rank lowerQuartileRank = Engineer;
};

/// One viewer's estimates of every piece: its beliefs at some moment, narrowed by what it has seen since.
/// They are worked out as they are asked for, so each thread needs its own.
class PieceEstimates {
public:
    PieceEstimates(Rules rules, const Beliefs& beliefs) : rules_(rules), beliefs_(beliefs) {}
    PieceEstimates(const PieceEstimates&) = delete;
    PieceEstimates& operator=(const PieceEstimates&) = delete;

    /// The piece is no lower than `least`. `exposed` says that it has moved or, in a headquarters, is not the Flag.
    const PieceEstimate& on(PieceId piece, Rank least, bool exposed) {
        const PieceEstimate*& estimate = index_[piece][least][exposed ? 1 : 0];
        if (estimate == nullptr) {
            estimate = &store_.emplace_back(rules_, narrowed(piece, least, exposed));
        }
        return *estimate;
    }

    static const PieceEstimate& onKnown(Rules rules, Rank rank);

private:
    Odds narrowed(PieceId piece, Rank least, bool exposed) const;

    Rules rules_;
    Beliefs beliefs_;
    std::array<std::array<std::array<const PieceEstimate*, 2>, Marshal + 1>, kPieceCount> index_{};
    std::deque<PieceEstimate> store_;
};

} // namespace zhanqi::siguo
