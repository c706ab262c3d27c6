#pragma once

#include "core/game/basics.h"

namespace zhanqi {

/// One entry of a match: a move on the board, or something else that a player does.
struct Move {
    enum class Type { Play, Pass, Resign, Leave, Draw, Abandon, Take, AddTwo };

    Type type = Type::Play;
    /// kNoPoint where a piece is placed, not moved.
    Point from = kNoPoint;
    Point to = kNoPoint;
    /// The seat that leaves, or that is taken.
    Seat seat = kNoSeat;
    /// Where the piece stood that goes along with the one that moves.
    Point carrier = kNoPoint;

    static Move play(Point from, Point to) { return {Type::Play, from, to}; }
    static Move carry(Point from, Point to, Point carrier) { return {Type::Play, from, to, kNoSeat, carrier}; }
    static Move place(Point to) { return {Type::Play, kNoPoint, to}; }
    static Move pass() { return {Type::Pass}; }
    static Move resign() { return {Type::Resign}; }
    static Move leave(Seat seat) { return {Type::Leave, kNoPoint, kNoPoint, seat}; }
    static Move draw() { return {Type::Draw}; }
    static Move abandon() { return {Type::Abandon}; }
    /// The choices of a Swap2 opening.
    static Move take(Seat seat) { return {Type::Take, kNoPoint, kNoPoint, seat}; }
    static Move addTwo() { return {Type::AddTwo}; }

    bool isChoice() const { return type == Type::Take || type == Type::AddTwo; }

    bool operator==(const Move&) const = default;
};

} // namespace zhanqi
