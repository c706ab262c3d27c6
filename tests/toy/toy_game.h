#pragma once

#include "core/army/army_set_up.h"

/// Bridge, a game that the product does not know: it shows that a game needs no edit to a shared file.
/// Two armies of three hidden pieces face each other on one row. A piece steps forward, and the higher wins a battle.
/// An army with no piece left is defeated, or under "sudden" rules one that loses its 3. Once in a game a player may
/// boast in place of a move, which shows their front piece.
namespace zhanqi::toy {

inline constexpr int kLength = 8;
inline constexpr auto kTies = "ties";

enum class ToyCode { NotOneStep, AlreadyBoasted, UnknownTies, TiesUnderSuddenRules };
/// Why a piece is shown, and why a seat is defeated.
enum class Cause { Boast, Routed };

struct Boasted {
    Seat seat = kNoSeat;
    bool operator==(const Boasted&) const = default;
};

struct Detail {
    std::array<bool, 2> hasBoasted{};
    bool operator==(const Detail&) const = default;
};

const ArmySetUp& setUp();
const Game& game();

} // namespace zhanqi::toy
