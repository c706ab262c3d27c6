#pragma once

#include "core/game/player.h"

#include <algorithm>
#include <functional>
#include <tuple>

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
    /// From another program, whose scale is not known: its score as it wrote it, or empty. `score` then means nothing.
    std::optional<std::string> foreignScore;

    /// A proof counts for more than any estimate. A quicker win is better, and so is a slower loss.
    bool isWorseThan(const Appraisal& other) const {
        const auto merit = [](const Appraisal& each) {
            return std::tuple(std::clamp(each.winIn, -1, 1), each.score, -each.winIn);
        };
        return merit(*this) < merit(other);
    }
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
        /// `other` is one of `kinds`. It stands only beneath Counted.
        TakenBy,
        /// It fell in a battle with `other`, and so did that.
        Traded,
        /// It fell in a battle with `other`, which survived.
        Fell,
    };
    /// One of those, or a code of the game's own.
    AnyEnum type = Type::SetUp;
    /// The number of the move, from 1; 0 where no one move gave the clue.
    int ply = 0;
    PieceId other = kNoPiece;
    /// After a battle with a piece that is hidden too, those that `other` can be.
    std::string kinds;
    /// What tells of `other`. For Counted, a clue for each piece that takes up one of the kinds.
    std::vector<Clue> because;
};

/// What one seat can work out about a piece on the board that is hidden from it.
struct Deduction {
    PieceId piece = kNoPiece;
    /// Every kind that it can still be, the likeliest first. The chances add up to 1.
    std::vector<std::pair<Kind, double>> odds;
    std::vector<Clue> clues;
};

} // namespace zhanqi
