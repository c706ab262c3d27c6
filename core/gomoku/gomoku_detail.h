#pragma once

#include "core/game/snapshot.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_events.h"

namespace zhanqi::gomoku {

inline constexpr Kind kStone = 'O';
/// The names of its options.
inline constexpr auto kSize = "size";
inline constexpr auto kOpening = "opening";

inline bool opensWithSwap2(const Options& options) {
    return options[kOpening] == "swap2";
}

/// A point on which a move is allowed, but loses.
struct Foul {
    Point point = kNoPoint;
    GomokuCode code{};
    /// The rows that make it so.
    std::vector<Line> lines;
    bool operator==(const Foul&) const = default;
};

/// What a Gomoku snapshot shows beside its stones.
struct Detail {
    int size = 0;
    /// True until the colours of a Swap2 opening are settled.
    bool swapPending = false;
    /// Those of the seat to move, or the one that ended the game.
    std::vector<Foul> fouls;
    std::optional<Line> winningLine;
    bool operator==(const Detail&) const = default;
};

inline const Detail& detailOf(const Snapshot& snapshot) {
    return snapshot.detailAs<Detail>();
}

} // namespace zhanqi::gomoku
