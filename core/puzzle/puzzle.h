#pragma once

#include "core/match/match.h"

namespace zhanqi {

/// Asks about a hidden piece, in place of asking for moves.
struct Question {
    /// With one point, it asks for the kind that stands there. With several, it asks which of them holds `kind`.
    std::vector<Point> points;
    /// The answer: that kind stands on that point.
    Kind kind = kHiddenKind;
    Point point = kNoPoint;

    bool asksForKind() const { return points.size() == 1; }
    /// The point of the piece whose story gives the answer away.
    Point telltale() const { return asksForKind() || points.front() != point ? points.front() : points.back(); }
};

/// A task for the seat that is to move at the end of a match.
struct Puzzle {
    enum class Grade { Easy, Medium, Hard };

    /// What a player's results are kept under, so it never changes.
    std::string id;
    /// One of the game's own words for its kinds of puzzle, kMistakeTheme, kProblemTheme or kDrillTheme.
    std::string theme;
    Match match;
    /// The solver's moves in `solution`.
    int length = 0;
    /// The quickest way against the longest resistance, with the moves of all sides. Empty for a question.
    std::vector<Move> solution;
    std::optional<Question> question;
    /// On the scale of a player's puzzle rating.
    int rating = 0;
    /// Under kMistakeTheme: what was played.
    std::optional<ReviewedMove> mistake;
    /// Under kProblemTheme: the task in its author's words, and the other first moves that solve it.
    std::string caption;
    std::vector<Move> alternatives;

    Grade grade() const { return rating < 1100 ? Grade::Easy : rating < 1400 ? Grade::Medium : Grade::Hard; }
};

/// What comes of a move that the solver tries.
struct Verdict {
    bool isRight = false;
    /// The other seats' moves: after a right move the longest resistance, and after a wrong one any refutation.
    std::vector<Move> replies;
    /// A quickest way on after the replies. Nothing after a wrong move, or once the puzzle is solved.
    std::optional<Move> next;
    /// The move, explained, where the critic has judged it.
    std::optional<ReviewedMove> review;
};

/// Judges moves by searching, so that a puzzle takes any solution and not only the one that it lists.
class PuzzleSolver {
public:
    virtual ~PuzzleSolver() = default;

    /// Takes a legal move, at the puzzle's start or after right moves and their replies. The same question always gets
    /// the same answer, unless a stop is requested.
    virtual Verdict judge(const Puzzle& puzzle, const Observation& known, const Move& move,
                          const std::stop_token& stop) const = 0;
};

} // namespace zhanqi
