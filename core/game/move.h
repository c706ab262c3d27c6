#pragma once

#include "core/game/basics.h"

namespace zhanqi {

/// One entry of a match: a move on the board, or something else that a player does.
struct Move {
    /// A Choice is any decision that a game defines and that moves no piece, such as a swap. It may name a point.
    enum class Type { Play, Pass, Resign, Leave, Draw, Abandon, Choice };
    static constexpr int kNoVariant = -1;

    Type type = Type::Play;
    /// kNoPoint where a piece is placed, not moved.
    Point from = kNoPoint;
    Point to = kNoPoint;
    /// The seat that leaves.
    Seat seat = kNoSeat;
    /// A number of the game's own, from 0 to 32,767: which choice it is, or which of several ways between two points.
    int variant = kNoVariant;

    static Move play(Point from, Point to, int variant = kNoVariant) {
        return {Type::Play, from, to, kNoSeat, variant};
    }
    static Move place(Point to) { return {Type::Play, kNoPoint, to}; }
    static Move pass() { return {Type::Pass}; }
    static Move resign() { return {Type::Resign}; }
    static Move leave(Seat seat) { return {Type::Leave, kNoPoint, kNoPoint, seat}; }
    static Move draw() { return {Type::Draw}; }
    static Move abandon() { return {Type::Abandon}; }
    static Move choice(int variant) { return {.type = Type::Choice, .variant = variant}; }

    bool isChoice() const { return type == Type::Choice; }
    /// It ends the game, or a seat's part in it, away from the board.
    bool givesUp() const { return type != Type::Play && type != Type::Pass && type != Type::Choice; }
    bool namesPoint() const { return to != kNoPoint; }

    bool operator==(const Move&) const = default;
};

} // namespace zhanqi
