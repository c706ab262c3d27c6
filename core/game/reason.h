#pragma once

#include "core/game/any_enum.h"

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace zhanqi {

/// The refusals that games share. Each game has an enumeration of its own for the rest.
enum class Code {
    // Moves
    GameOver,
    NotAMove,
    NoPieceThere,
    NotYourPiece,
    NotYourTurn,
    SeatNotPlaying,
    OwnPieceThere,
    AlreadyAVariation,
    // Starts and formations
    UnknownRules,
    UnknownSeat,
    FirstSeatAbsent,
    InFormationOf,
    FormationLength,
    UnknownPiece,
    TooManyOfPiece,
    FormationUnfinished,
    CampStartsEmpty,
    PlaceMarkedAsCamp,
    OutsideOwnArea,
    // Fair play
    RatedGameRunning,
    RatedGameElsewhere,
    // Failures of the program
    OutOfMemory,
    InternalError,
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
    NoMoves,
    NotAMatch,
    NotAFormation,
    CannotWriteFormat,
    UnknownEncoding,
    TextTooLong,
    FileCutShort,
    TextNotDecoded,
    InGame,
    FirstOfSeveralGames,
    WouldOverwriteSource,
    StartsDiffer,
    TooLargeToMerge,
    CollectionTooLarge,
    GoesOnAfterEnd,
    AtLine,
    InFile,
    NotGames,
    NoGameRead,
    Packed,
    RulesInDoubt,
    RulesNeeded,
    MoreProblems,
    // Problems and repertoires
    TooManyProblems,
    NothingToDrill,
    NoSolution,
    NotAProblemSet,
    InProblem,
    // The library
    IndexDamaged,
    IndexFailed,
    IndexNotWritable,
    IndexInMemory,
    SettingsDamaged,
    SettingsRepaired,
    TagsLeadNowhere,
    NotABackup,
    BackupDamaged,
    NameNotPortable,
    KeptOverBackup,
    ProfileInUse,
};

struct Reason {
    /// A Code, or one of a game's own.
    AnyEnum code;
    std::vector<std::string> arguments;
    /// The deeper reason, where this one only says where it arose. At most one.
    std::vector<Reason> cause;

    Reason(AnyEnum what, std::vector<std::string> details = {}) : code(what), arguments(std::move(details)) {}

    /// So that a bare code can stand for its reason.
    template <class Enum>
        requires std::is_enum_v<Enum>
    Reason(Enum what) : code(what) {}

    Reason because(const Reason& deeper) const {
        Reason result = *this;
        result.cause = {deeper};
        return result;
    }

    AnyEnum rootCode() const { return cause.empty() ? code : cause.front().rootCode(); }
    bool operator==(const Reason&) const = default;
};

/// Thrown for input that breaks a rule or a format, and for a file that cannot be read or written.
class Refusal : public std::exception {
public:
    explicit Refusal(Reason reason) : reason_(std::move(reason)) {}
    Refusal(AnyEnum code, std::vector<std::string> arguments) : reason_(code, std::move(arguments)) {}

    const Reason& reason() const { return reason_; }
    const char* what() const noexcept override { return "zhanqi::Refusal"; }

private:
    Reason reason_;
};

/// Any exception, as something that the user can be told.
Reason reasonFor(const std::exception& exception);

} // namespace zhanqi
