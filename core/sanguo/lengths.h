#pragma once

#include "core/game/options.h"
#include "core/sanguo/army.h"

/// How long a game may last.
namespace zhanqi::sanguo {

/// The most turns that a kingdom takes.
inline constexpr auto kRounds = "rounds";
inline constexpr std::pair kRoundsRange{3, 200};
/// In a positional game with a limit, territory is counted after each turn of these last rounds.
inline constexpr int kCountedRounds = 3;

/// The preset for kRounds: quick, standard or unlimited.
inline constexpr auto kLength = "length";

/// 0 for no limit. docs/sanguo-computer.md has the measurements behind the numbers.
inline int roundsOf(std::string_view length, Mode mode) {
    const auto [quick, standard] = !mode.mobile  ? std::pair(30, 60)
                                   : mode.hidden ? std::pair(100, 200)
                                                 : std::pair(55, 80);
    return length == "quick" ? quick : length == "standard" ? standard : 0;
}

} // namespace zhanqi::sanguo
