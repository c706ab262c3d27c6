#pragma once

#include "core/siguo/request.h"
#include "core/siguo/routes.h"

namespace zhanqi::siguo {

/// A piece that is so few moves from the points beside a Flag can answer an enemy who comes there.
inline constexpr int kMovesOfACover = 2;

/// Whether the quiet step lets an enemy reach the Flag on that point sooner, and soon.
bool uncoversFlag(const Field& before, Step step, Point flag);

/// What the partner says of its move.
enum class Remark : std::uint8_t {
    /// It attacked the enemy that was named, or one where it is to defend.
    Strikes,
    /// It moved a piece nearer.
    Approaches,
    /// What was asked for holds after its move: it has a foothold, is on guard, or is out of the way.
    IsInPlace,
    /// Its move undid that.
    Disobeys,
    /// It moved or fought in its own area, in which there was an enemy.
    DefendsItself,
    /// It attacked some other enemy.
    FightsElsewhere,
    Delays,
};

/// Of a move on the board, under a request that still holds, or whose piece the move attacked.
/// `after` is the asker's view, so no rank passes by it.
Remark remarkOn(const Ply& ply, const Snapshot& after, Request request);

} // namespace zhanqi::siguo
