#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace zhanqi {

/// Every refusal and piece of advice that core can give. views/text/reason_text.cpp words them.
enum class Code {
    // Moves
    GameOver,
    NotAMove,
    NoPieceThere,
    NotYourPiece,
    NotYourTurn,
    SeatNotPlaying,
    OwnPieceThere,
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
    OffTheBoard,
    PointTaken,
    ChoiceDue,
    NoChoiceDue,
    WrongColour,
    Overline,
    DoubleFour,
    DoubleThree,
    TooEarlyToPass,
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
    EnemyIsNear,
    EnemyHasRange,
    PieceWasLost,
    StateInDanger,
    NoWayThere,
    // Starts and formations
    UnknownRules,
    UnknownVisibility,
    UnknownSeat,
    FourOrTwoSeats,
    FirstSeatAbsent,
    InFormationOf,
    FormationLength,
    UnknownPiece,
    TooManyOfPiece,
    FormationUnfinished,
    CampStartsEmpty,
    PlaceMarkedAsCamp,
    OutsideOwnArea,
    FlagInHeadquarters,
    MinesAtBack,
    NoBombInFront,
    ThreeOrTwoKingdoms,
    StateHasItsPlace,
    BadSize,
    RenjuIs15,
    UnknownOpening,
    CaroNotPlayed,
    ContinuousNotPlayed,
    RoundsNotPlayed,
    SwapNeedsEmptyBoard,
    AlreadyFive,
    // Advice
    FlagExposed,
    WastedInHeadquarters,
    EngineerShutIn,
    BombShutIn,
    OfficerShutIn,
    StateUnguarded,
    NoCarrierInFront,
    EmperorAtBack,
    // Files
    FileMissing,
    IsAFolder,
    CannotRead,
    CannotWrite,
    CannotDelete,
    DataFolderNotWritable,
    ChangedElsewhere,
    FileTooLarge,
    TooManyMoves,
    TooManyNotes,
    TooLargeToWrite,
    NameNotDecoded,
    KindNotRead,
    UnknownKind,
    LineTooLong,
    NotJson,
    WrongFormat,
    NewerVersion,
    MissingKey,
    BadValue,
    UnknownGame,
    AtMove,
    InVariation,
    NotAMatch,
    NotAFormation,
    CannotWriteFormat,
    UnknownEncoding,
    TextTooLong,
    NotQqFile,
    FileCutShort,
    BadPieceCode,
    AtRecord,
    UnknownRecord,
    BattleDisagrees,
    FlagDisagrees,
    DefeatDisagrees,
    TurnDisagrees,
    NotThatFormat,
    NoMoves,
    SetUpAfterMoves,
    StonesDoNotAlternate,
    TextNotDecoded,
    BranchesLeftOut,
    MoveNumberOutOfOrder,
    LineIsNoMove,
    OtherGamesSgf,
    StrayMoves,
    TrailingBytes,
    InGame,
    FirstOfSeveralGames,
    WouldOverwriteSource,
    RenLibNeedsEmptyBoard,
    // Engines
    NotAnEngine,
    EngineWontStart,
    EngineHung,
    EngineDied,
    EngineFlooded,
    EngineRefused,
    EnginePlayed,
    EngineLacksSwap2,
};

struct Reason {
    Code code;
    std::vector<std::string> arguments;
    /// The deeper reason, where this one only says where it arose. At most one.
    std::vector<Reason> cause;

    Reason(Code what, std::vector<std::string> details = {}) : code(what), arguments(std::move(details)) {}

    Reason because(const Reason& deeper) const {
        Reason result = *this;
        result.cause = {deeper};
        return result;
    }

    Code rootCode() const { return cause.empty() ? code : cause.front().rootCode(); }
    bool operator==(const Reason&) const = default;
};

/// Thrown for input that breaks a rule or a format, and for a file that cannot be read or written.
class Refusal : public std::exception {
public:
    explicit Refusal(Reason reason) : reason_(std::move(reason)) {}
    explicit Refusal(Code code, std::vector<std::string> arguments = {}) : reason_(code, std::move(arguments)) {}

    const Reason& reason() const { return reason_; }
    const char* what() const noexcept override { return "zhanqi::Refusal"; }

private:
    Reason reason_;
};

} // namespace zhanqi
