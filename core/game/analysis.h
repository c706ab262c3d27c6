#pragma once

#include "core/game/player.h"

#include <functional>

namespace zhanqi {

/// One move as the seat to move judges it.
struct Appraisal {
    Move move;
    /// The score that the mover's side can expect after it, from 0 to 1.
    double score = 0.5;
    /// Moves of both sides, this one included, to a proven win; negative for a proven loss; otherwise 0.
    int winIn = 0;
    /// The play that is expected, beginning with `move`.
    std::vector<Move> line;
    /// Why the move is good, as a code of the game's own. None where it simply improves the position.
    AnyEnum motive;
    /// The facts behind the score, in a type of the game's own, if it has one.
    AnyValue grounds;
};

struct Analysis {
    /// The best first. Empty only if every move was left out, or none meets the goal.
    std::vector<Appraisal> moves;
    int depth = 0;
    std::int64_t nodes = 0;
    /// For a goal that is a win: a line for each way of defending against the first move, the longest defence first.
    std::vector<std::vector<Move>> proof;
    /// No longer search could find a move that meets the goal and is not among these.
    bool isExhaustive = false;
};

struct AnalysisRequest {
    SearchLimits limits;
    /// How many of the best moves are wanted.
    int moves = 1;
    /// A legal move that is appraised as well, last, if it is not among the best.
    std::optional<Move> played;
    /// Called on the searching thread whenever there is a better answer. May be empty.
    std::function<void(const Analysis&)> progress;
    /// One of GameInfo::goals, or empty for the best moves.
    std::string goal;
    /// Moves that are not to be looked at. See GameInfo::goals.
    std::vector<Move> leftOut;
};

struct ReviewedMove {
    /// The number of the move, from 1.
    int ply = 0;
    Seat seat = kNoSeat;
    Appraisal best;
    Appraisal played;
    /// At a turning point: the score that the seat could expect at its next turn.
    std::optional<double> turnedTo;

    static constexpr double kMistake = 0.08;
    static constexpr double kBlunder = 0.25;

    /// The score that was given up.
    double loss() const { return best.score - played.score; }
    bool isMistake() const { return loss() >= kMistake; }
    bool isBlunder() const { return loss() >= kBlunder; }
    /// A turning point in the seat's favour.
    bool isGood() const { return !isMistake() && turnedTo && *turnedTo > best.score; }
    bool isMarked() const { return isMistake() || turnedTo; }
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
    };
    /// One of those, or a code of the game's own.
    AnyEnum type = Type::SetUp;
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
