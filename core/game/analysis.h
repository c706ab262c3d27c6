#pragma once

#include "core/game/player.h"

#include <functional>

namespace zhanqi {

/// Why a move is good, for a hint to say.
enum class Motive {
    Improves,
    TakesFlag,
    ProbesHeadquarters,
    DefendsFlag,
    DefendsPartner,
    WinsTrade,
    Scouts,
    ClearsMine,
    BombsOfficer,
    Escapes,
    TakesCamp,
    JoinsPartner,
    Advances,
    MakesFive,
    BlocksFive,
    BlocksThree,
    MakesFour,
    MakesThree,
    WinsByForce,
    TakesState,
    AnswersCheck,
    GivesCheck,
    Surrounds,
    GainsTerritory,
    HeadsHome,
};

/// One move as the seat to move judges it.
struct Appraisal {
    Move move;
    /// The score that the mover's side can expect after it, from 0 to 1.
    double score = 0.5;
    /// Moves of both sides, this one included, to a proven win; negative for a proven loss; otherwise 0.
    int winIn = 0;
    /// The play that is expected, beginning with `move`.
    std::vector<Move> line;
    Motive motive = Motive::Improves;
};

struct Analysis {
    /// The best first. Never empty.
    std::vector<Appraisal> moves;
    int depth = 0;
    std::int64_t nodes = 0;
};

struct AnalysisRequest {
    SearchLimits limits;
    /// How many of the best moves are wanted.
    int moves = 1;
    /// A legal move that is appraised as well, last, if it is not among the best.
    std::optional<Move> played;
    /// Called on the searching thread whenever there is a better answer. May be empty.
    std::function<void(const Analysis&)> progress;
};

/// Something seen that narrows down what a piece can be.
struct Clue {
    enum class Type {
        /// Where it started rules out `kinds`.
        SetUp,
        /// Its first move, which rules out `kinds`.
        Moved,
        /// It went a way that only `kinds` can.
        Route,
        /// It attacked `other` and won.
        Beat,
        /// `other` attacked it and fell.
        Repelled,
        /// Every one of `kinds` is accounted for elsewhere.
        Counted,
        /// It stood next to a State, and check was called, or was not.
        GaveCheck,
        GaveNoCheck,
    };
    Type type = Type::SetUp;
    /// The number of the move, from 1; 0 where no one move gave the clue.
    int ply = 0;
    PieceId other = kNoPiece;
    std::string kinds;
};

/// What one seat can work out about a piece on the board that is hidden from it.
struct Deduction {
    PieceId piece = kNoPiece;
    /// Every kind that it can still be, the likeliest first. The chances add up to 1.
    std::vector<std::pair<Kind, double>> odds;
    std::vector<Clue> clues;
};

} // namespace zhanqi
