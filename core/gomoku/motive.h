#pragma once

namespace zhanqi::gomoku {

/// Why a move is good, for a hint to say.
enum class Motive {
    Improves,
    MakesFive,
    BlocksFive,
    BlocksThree,
    MakesFour,
    MakesThree,
    WinsByFours,
    WinsByForce,
    TakesKeyPoint,
    BuildsTwos,
    Balances,
    TakesBetterColour
};

/// What an analysis can look for: see GameInfo::goals.
inline constexpr auto kWinByFours = "vcf";
inline constexpr auto kWinByThrees = "vct";
inline constexpr auto kDefences = "defences";
inline constexpr auto kEvenMoves = "even";

} // namespace zhanqi::gomoku
