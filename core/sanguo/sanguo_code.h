#pragma once

#include "core/game/reason.h"

namespace zhanqi::sanguo {

/// The refusals and advice that only Sanguo has.
enum class SanguoCode {
    // Moves
    NoPassing,
    StateStays,
    StateNeverAttacks,
    NotAStraightLine,
    LineBlocked,
    OneStepOnly,
    OpenPlayOnly,
    NeedsCarrier,
    CarryBlocked,
    OthersPass,
    HomeHolds,
    HomeIsSafe,
    PlainIsSafe,
    OnlyFromTheRim,
    AttackWouldFail,
    CheckFirst,
    SelfSurrounding,
    // Marches
    MarcherInDanger,
    PieceInDanger,
    PieceWasLost,
    StateInDanger,
    NoWayThere,
    // Starts and formations
    ThreeOrTwoKingdoms,
    RoundsOutOfRange,
    UnknownScoring,
    ClaimsArePositional,
    EscortIsHiddenRace,
    StateHasItsPlace,
    // Advice
    StateUnguarded,
    NoCarrierInFront,
    EmperorAtBack,
    EmperorInLineOfFire,
    ChancellorInLineOfFire,
    CommanderInLineOfFire,
};

} // namespace zhanqi::sanguo
