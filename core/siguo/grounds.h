#pragma once

#include "core/siguo/army.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace zhanqi::siguo {

/// A piece as the seat to move knows it.
struct KnownPiece {
    Seat seat = kNoSeat;
    Point point = kNoPoint;
    /// Unknown unless it is certain.
    Rank rank = Unknown;
    PieceId id = kNoPiece;

    bool operator==(const KnownPiece&) const = default;
};

/// The chances in a battle between the piece that moves and an enemy.
struct BattleOdds {
    KnownPiece enemy;
    /// That the enemy alone falls, and that both do.
    float win = 0;
    float trade = 0;
    /// That the enemy is of a higher rank, and of the same.
    float higher = 0;
    float equal = 0;
    /// That it is a Major General or above.
    float officer = 0;
    float mine = 0;
    float bomb = 0;
    float flag = 0;
    /// In material: what an attack on the enemy is expected to win, and what the enemy wins by attacking if that pays.
    float gain = 0;
    float threat = 0;
    /// The highest piece that the enemy is known to have beaten, and on which move.
    KnownPiece beaten;
    int beatenOn = 0;

    /// The chance of the likeliest way for an attack to go wrong.
    float greatestRisk() const { return std::max({higher, equal, mine, bomb}); }

    bool operator==(const BattleOdds&) const = default;
};

/// How soon a piece can attack a Flag, if nothing else moves and it wins the battles that it is likely to win.
struct FlagRun {
    KnownPiece runner;
    /// Whose Flag it is.
    Seat owner = kNoSeat;
    int moves = 0;
    /// Where each of them ends.
    std::vector<Point> stops;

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
    /// For a piece that is worth a Bomb: the likeliest one within reach of it.
    std::optional<BattleOdds> bombAfter;
    /// The officer that a Bomb comes to stand behind, and the piece of its side whose way the move opens.
    std::optional<KnownPiece> backed;
    std::optional<KnownPiece> freed;
    /// The good piece that could take a Flag instead, and would then be lost to a game that goes on.
    std::optional<KnownPiece> spared;
    /// The enemy that is nearest to a Flag of the mover's side, within three moves.
    std::optional<FlagRun> threatBefore;
    std::optional<FlagRun> threatAfter;
    /// The piece's own way to the likeliest place of an enemy Flag, if the move shortens it to three moves or fewer.
    std::optional<FlagRun> approach;

    bool operator==(const Grounds&) const = default;
};

/// See ReviewedMove::theme.
inline constexpr auto kSkippedTurn = "skip";
inline constexpr auto kMissedFlag = "missed-flag";
inline constexpr auto kOpenFlag = "open-flag";
inline constexpr auto kWastedBomb = "wasted-bomb";
inline constexpr auto kWastedEngineer = "wasted-engineer";
inline constexpr auto kIntoMine = "mine";
inline constexpr auto kBadAttack = "bad-attack";
inline constexpr auto kIntoBomb = "bomb";
inline constexpr auto kExposed = "exposed";
inline constexpr auto kShutIn = "headquarters";
inline constexpr auto kLeftInDanger = "left-in-danger";
inline constexpr auto kMissedAttack = "missed-attack";
inline constexpr auto kNoGuard = "guard";
inline constexpr auto kEmptyCamp = "camp";
inline constexpr auto kSlowMove = "slow";

} // namespace zhanqi::siguo
