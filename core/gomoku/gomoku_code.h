#pragma once

#include "core/game/reason.h"

namespace zhanqi::gomoku {

/// The refusals and advice that only Gomoku has.
enum class GomokuCode {
    // Moves
    OffTheBoard,
    PointTaken,
    ChoiceDue,
    NoChoiceDue,
    FirstStoneOffCentre,
    OutsideCentre,
    DeclarationDue,
    BadDeclaration,
    OffersDue,
    AlreadyOffered,
    OffersAlike,
    NotOffered,
    WrongColour,
    Overline,
    DoubleFour,
    DoubleThree,
    TooEarlyToPass,
    // Starts
    BadSize,
    BadHandicap,
    RenjuIs15,
    UnknownOpening,
    CaroNotPlayed,
    ContinuousNotPlayed,
    OpeningNeedsEmptyBoard,
    OpeningNeedsRenju,
    IncrementNeedsLimit,
    AlreadyFive,
    // Foreign files
    NotThatFormat,
    SetUpAfterMoves,
    StonesDoNotAlternate,
    BranchesLeftOut,
    MoveNumberOutOfOrder,
    LineIsNoMove,
    OtherGamesSgf,
    OtherGamesPgn,
    GameNotClosed,
    MoreMovesThanCounted,
    StrayMoves,
    TrailingBytes,
    RenLibNeedsEmptyBoard,
    NotXml,
    // Engines
    NotAnEngine,
    EngineWontStart,
    EngineHung,
    EngineDied,
    EngineFlooded,
    EngineRefused,
    EnginePlayed,
    EngineLacksSwap2,
    EnginesLackOpening,
};

} // namespace zhanqi::gomoku
