#pragma once

#include "core/siguo/army.h"

#include <optional>

namespace zhanqi::siguo {

/// A piece as the seat to move knows it.
struct KnownPiece {
    Seat seat = kNoSeat;
    Point point = kNoPoint;
    /// Unknown unless it is certain.
    Rank rank = Unknown;

    bool operator==(const KnownPiece&) const = default;
};

/// The chances in a battle between the piece that moves and an enemy.
struct BattleOdds {
    KnownPiece enemy;
    /// That the enemy alone falls, and that both do.
    float win = 0;
    float trade = 0;
    /// That the enemy is of a higher rank.
    float higher = 0;
    /// That it is a Major General or above.
    float officer = 0;
    float mine = 0;
    float bomb = 0;
    float flag = 0;

    bool operator==(const BattleOdds&) const = default;
};

/// How soon a piece can attack a Flag, if nothing else moves and it wins the battles that it is likely to win.
struct FlagRun {
    KnownPiece runner;
    /// Whose Flag it is.
    Seat owner = kNoSeat;
    int moves = 0;

    bool operator==(const FlagRun&) const = default;
};

/// The facts that speak for and against a move, from the beliefs of the seat that makes it. What comes after an attack
/// supposes its likeliest result.
struct Grounds {
    KnownPiece mover;
    /// The battle that the move starts.
    std::optional<BattleOdds> attack;
    /// The best attack that a quiet move makes possible.
    std::optional<BattleOdds> nextAttack;
    /// The enemy most likely to destroy the piece with one move.
    std::optional<BattleOdds> dangerBefore;
    std::optional<BattleOdds> dangerAfter;
    /// The enemy that is nearest to a Flag of the mover's side, within three moves.
    std::optional<FlagRun> threatBefore;
    std::optional<FlagRun> threatAfter;
    /// The piece's own way to the likeliest place of an enemy Flag, if the move shortens it to three moves or fewer.
    std::optional<FlagRun> approach;

    bool operator==(const Grounds&) const = default;
};

} // namespace zhanqi::siguo
