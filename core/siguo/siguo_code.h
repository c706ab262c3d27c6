#pragma once

#include "core/game/reason.h"

namespace zhanqi::siguo {

/// The refusals and advice that only Siguo has.
enum class SiguoCode {
    // Moves
    PartnerThere,
    MineNeverMoves,
    FlagNeverMoves,
    HeadquartersHolds,
    CampIsSafe,
    WayBlocked,
    OneTurnOnly,
    NoRightAngle,
    OneRoadStep,
    NoSkipping,
    // Starts and formations
    UnknownVisibility,
    FourOrTwoSeats,
    FlagInHeadquarters,
    MinesAtBack,
    NoBombInFront,
    NotAPlacement,
    TooManyInPosition,
    TwoOnOnePoint,
    NoEnemyInPosition,
    // Advice
    FlagExposed,
    WastedInHeadquarters,
    EngineerShutIn,
    BombShutIn,
    OfficerShutIn,
    // QQ's files
    NotQqFile,
    BadPieceCode,
    AtRecord,
    UnknownRecord,
    BattleDisagrees,
    FlagDisagrees,
    DefeatDisagrees,
    TurnDisagrees,
};

} // namespace zhanqi::siguo
