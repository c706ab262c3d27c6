#pragma once

#include "core/game/basics.h"

namespace zhanqi {

/// One entry of a match: a move on the board, or something else that a player does.
struct Move {
    enum class Type { Play, Pass, Resign, Leave, Draw, Abandon };

    Type type = Type::Play;
    Point from = kNoPoint;
    Point to = kNoPoint;
    Seat leaver = kNoSeat;

    static Move play(Point from, Point to) { return {Type::Play, from, to}; }
    static Move pass() { return {Type::Pass}; }
    static Move resign() { return {Type::Resign}; }
    static Move leave(Seat seat) { return {Type::Leave, kNoPoint, kNoPoint, seat}; }
    static Move draw() { return {Type::Draw}; }
    static Move abandon() { return {Type::Abandon}; }

    bool operator==(const Move&) const = default;
};

} // namespace zhanqi
