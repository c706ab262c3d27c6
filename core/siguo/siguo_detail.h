#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/board.h"

namespace zhanqi::siguo {

inline constexpr int kQuietMovesToDraw = 71;
inline constexpr int kSkipLimit = 5;

inline constexpr auto kVisibility = "visibility";
/// In the order of the option's choices.
enum class Visibility { Hidden, Partners, Open };
Visibility visibilityOf(const Options& options);

/// Whether the seat sees the ranks of the owner's army from the start.
inline bool seesArmy(Visibility visibility, Seat seat, Seat owner, bool areEnemies) {
    return seat == owner || visibility == Visibility::Open || (visibility == Visibility::Partners && !areEnemies);
}

/// What a Siguo snapshot shows beside its pieces. The defaults are those of a game's start.
struct Detail {
    Rules rules = Rules::Classic;
    /// Moves without a battle that it would still take to draw the game.
    int movesToDraw = kQuietMovesToDraw;
    /// By seat.
    std::array<int, kSeatCount> skips{};
    /// The game began from a position of somebody's making. An army that had no Marshal in it has its Flag shown.
    bool isComposed = false;
    std::array<bool, kSeatCount> startsWithoutMarshal{};
    bool operator==(const Detail&) const = default;
};

inline const Detail& detailOf(const Snapshot& snapshot) {
    return snapshot.detailAs<Detail>();
}

} // namespace zhanqi::siguo
