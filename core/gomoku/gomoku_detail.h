#pragma once

#include "core/game/snapshot.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/opening/opening.h"

#include <algorithm>

namespace zhanqi::gomoku {

inline constexpr Kind kStone = 'O';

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
    Opening opening;
    /// For each pass, how many stones stood.
    std::vector<int> passes;
    /// Those of the seat to move, or the one that ended the game.
    std::vector<Foul> fouls;
    std::optional<Line> winningLine;
    bool operator==(const Detail&) const = default;
};

inline const Detail& detailOf(const Snapshot& snapshot) {
    return snapshot.detailAs<Detail>();
}

/// Whether the opening rule has more to ask.
inline bool isInOpening(const Snapshot& snapshot) {
    return !detailOf(snapshot).opening.isOver();
}

/// The number of the move that placed it, from 1. Passes count, and an opening's choices do not. 0 for a set-up stone.
inline int moveNumberOf(const Snapshot& snapshot, PieceId stone) {
    if (snapshot.pieces[stone].origin == kNoPoint) {
        return 0;
    }
    const auto setUp = std::ranges::count(snapshot.pieces, kNoPoint, &SeenPiece::origin);
    const auto passes = std::ranges::count_if(detailOf(snapshot).passes, [&](int stood) { return stood <= stone; });
    return static_cast<int>(stone + 1 - setUp + passes);
}

} // namespace zhanqi::gomoku
