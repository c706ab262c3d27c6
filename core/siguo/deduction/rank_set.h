#pragma once

#include "core/siguo/army.h"

#include <bit>

namespace zhanqi::siguo {

/// A bit for each rank.
using RankSet = unsigned;
inline constexpr RankSet kAnyRank = (1U << kRankCount) - 1;

constexpr RankSet only(Rank rank) {
    return 1U << rank;
}

inline constexpr RankSet kImmobileRanks = only(Mine) | only(Flag);

constexpr bool has(RankSet ranks, Rank rank) {
    return (ranks & only(rank)) != 0;
}

/// Unknown for the empty set.
constexpr Rank lowest(RankSet ranks) {
    return static_cast<Rank>(std::countr_zero(ranks | only(Unknown)));
}

/// Unknown unless the set has exactly one rank.
constexpr Rank soleRank(RankSet ranks) {
    return (ranks & (ranks - 1)) == 0 ? lowest(ranks) : Unknown;
}

/// For each piece, on the board or not, the ranks that it can still be.
using Knowledge = std::array<RankSet, kPieceCount>;
/// A rank for each piece, Unknown where it is hidden.
using Ranks = std::array<Rank, kPieceCount>;

inline constexpr Ranks kNoRanks = [] {
    Ranks ranks{};
    ranks.fill(Unknown);
    return ranks;
}();

} // namespace zhanqi::siguo
