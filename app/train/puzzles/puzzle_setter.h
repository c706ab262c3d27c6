#pragma once

#include "core/puzzle/puzzle.h"
#include "core/search/series.h"

namespace zhanqi {

/// How many puzzles of one theme and a range of lengths a set is to have.
struct Quota {
    std::string_view theme;
    int shortest = 0;
    int longest = 0;
    int count = 0;
};

/// Whether there is still room for a puzzle of that theme and length.
using IsWanted = std::function<bool(std::string_view theme, int length)>;

/// Finds one game's puzzles in games between its computer players.
class PuzzleSetter {
public:
    virtual ~PuzzleSetter() = default;

    virtual const Game& game() const = 0;
    virtual std::vector<Quota> quotas() const = 0;
    /// The options and players of the game with that number.
    virtual Series series(int number, const IsWanted& isWanted) const = 0;
    /// One that is set at the end of the match, without an id.
    virtual std::optional<Puzzle> puzzleAt(const Match& match, const Observation& known,
                                           const IsWanted& isWanted) const = 0;
};

/// An estimate, which no people have tried out: it grows with the moves to be foreseen, and with the bits that it takes
/// to tell the right moves from the others that a solver would look at.
int estimatedRating(int moves, double bits);

/// Fills in the solution and its length by playing the game's own verdicts out from a first move, and returns what the
/// solver knows at each of its turns. Empty if a move is judged wrong.
std::vector<Observation> playOut(Puzzle& puzzle, const Move& first);

} // namespace zhanqi
