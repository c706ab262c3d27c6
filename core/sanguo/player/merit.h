#pragma once

#include "core/sanguo/state.h"

/// Merit is what a kingdom plays for: its score in pieces, or in tens of points of land, with a little for what breaks
/// ties.
namespace zhanqi::sanguo {

/// A number for each seat.
using Merits = std::array<float, kSeatCount>;

/// If the kingdom ended with that score.
float meritOf(const State& state, Seat seat, float score);
/// Of a game that is over. A kingdom that is out has none.
Merits finalMerits(const State& state);
/// What each turn costs a kingdom. Without a limit of rounds, nothing else would bring a mobile army home.
float costOfTurn(const State& state);

} // namespace zhanqi::sanguo
