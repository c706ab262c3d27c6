#pragma once

#include "core/game/options.h"
#include "core/game/reason.h"
#include "core/sanguo/army.h"

/// How long a game may last, and how it is scored.
namespace zhanqi::sanguo {

/// The most turns that a kingdom takes.
inline constexpr auto kRounds = "rounds";
inline constexpr std::pair kRoundsRange{3, 200};
/// A Scoring, by name.
inline constexpr auto kScoring = "scoring";
/// The preset for both: quick, standard or unlimited.
inline constexpr auto kLength = "length";

/// Those three, after the rules and the seats.
std::vector<Option> gameOptions(Option seats);
/// See Game::conflict.
std::optional<Reason> conflictOfScoring(const Options& options);
Mode modeOf(const Options& options);

} // namespace zhanqi::sanguo
