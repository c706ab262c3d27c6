#pragma once

#include "core/siguo/deduction/knowledge.h"
#include "core/siguo/siguo_detail.h"

/// What a viewpoint knows for certain, in the terms in which players keep count.
namespace zhanqi::siguo {

/// Each piece's rank, where the snapshot shows it or this one ply proves it. The snapshot may be of any later position.
Ranks ranksProvedBy(const Ply& ply, const Snapshot& seen);

/// The position after the first plies of a game that is not over by then, as the viewpoint of a later snapshot saw it.
/// Only the pieces and who is out are taken back.
Snapshot seenEarlier(const Snapshot& later, std::span<const Ply> plies, Visibility visibility);

/// The pieces that one seat has lost in battle.
struct LossCount {
    int total = 0;
    /// By rank: those of them whose rank is certain.
    std::array<int, kRankCount> certain{};
    int uncertain = 0;

    bool operator==(const LossCount&) const = default;
};

/// What is certain of a hidden piece on the board.
struct Reputation {
    /// The highest rank that it has beaten, of the pieces that the viewpoint sees.
    Rank beaten = Unknown;
    /// Its own, if only one is left.
    Rank rank = Unknown;

    bool operator==(const Reputation&) const = default;
};

struct Certainties {
    Certainties() = default;
    /// `history` is all the plies that led to the snapshot.
    Certainties(const Snapshot& seen, std::span<const Ply> history);

    /// Unknown where more than one is possible.
    Ranks ranks{};
    std::array<LossCount, kSeatCount> losses{};
    std::array<Reputation, kPieceCount> reputations{};
    /// The pieces that the referee has shown to all.
    std::bitset<kPieceCount> shown;
};

} // namespace zhanqi::siguo
