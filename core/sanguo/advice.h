#pragma once

#include "core/sanguo/threats.h"

namespace zhanqi::sanguo {

/// Why a move is good, for a hint to say.
enum class Motive {
    Improves,
    TakesState,
    AnswersCheck,
    WinsTrade,
    Surrounds,
    GivesCheck,
    Escapes,
    HeadsHome,
    GainsTerritory
};

/// What a move puts at stake, as its mover can see.
struct Grounds {
    /// The piece that it attacks, and the chance that this falls and the attacker does not.
    PieceId target = kNoPiece;
    double winChance = 0;
    /// Points of land won, less those given up.
    int land = 0;
    /// Steps by which the piece nears its pass, in the mobile game.
    int homeward = 0;
    /// To the mover's pieces, the gravest first. In hidden play, only surroundings.
    std::vector<Threat> threatsBefore;
    std::vector<Threat> threatsAfter;

    bool operator==(const Grounds&) const = default;
};

/// The gravest of those that are not among the others.
std::optional<Threat> threatBeyond(const std::vector<Threat>& threats, const std::vector<Threat>& others);

/// See ReviewedMove::theme.
inline constexpr auto kStateInDanger = "state";
inline constexpr auto kHangingPiece = "hanging-piece";
inline constexpr auto kBadAttack = "bad-attack";
inline constexpr auto kMissedCapture = "missed-capture";
inline constexpr auto kLandGivenUp = "land";
inline constexpr auto kTimeLost = "homeward";
inline constexpr auto kWorsePlace = "placing";

/// A Clue: the piece stood next to a State, and check was called, or was not.
enum class CheckClue { GaveCheck, GaveNoCheck };

} // namespace zhanqi::sanguo
