#pragma once

#include "core/formats/puzzle_set.h"
#include "core/storage/puzzle_progress.h"

namespace zhanqi {

/// One game's puzzles, from resources/puzzles, and which of them to set next.
class PuzzleBook {
public:
    /// What is not set lets all through.
    struct Filter {
        std::string theme;
        std::optional<Puzzle::Grade> grade;
        std::string rules;
    };

    /// A puzzle that is rated lower is for a newcomer.
    static constexpr int kLowestDailyRating = 800;

    /// Requires a game that has puzzles.
    explicit PuzzleBook(const Game& game);

    const PuzzleSet& puzzles() const { return puzzles_; }
    /// Those of the game's that any puzzle is under.
    std::vector<std::string> ruleSets() const;
    /// The easiest first.
    std::vector<Puzzle> all(const Filter& filter) const;
    /// An easy one for a newcomer. Everyone else has the same, which is none of the easiest. For either, none comes
    /// again before all have come.
    Puzzle daily(QDate day, const PuzzleProgress& progress) const;
    /// The one nearest to the person's puzzle rating: of those never tried, or else of those not solved. Once all are
    /// solved they come round in turn. It is `current` only if there is no other, and nothing if none passes the
    /// filter. The first few that a person tries climb to that rating from the easiest.
    std::optional<Puzzle> next(const Filter& filter, const PuzzleProgress& progress, const std::string& current) const;
    /// How many of those that pass the filter are solved, and how many they are.
    std::pair<int, int> count(const Filter& filter, const PuzzleProgress& progress) const;

private:
    /// The heads of those that pass, by their places in the set.
    std::map<int, Puzzle> passing(const Filter& filter) const;

    const Game& game_;
    PuzzleSet puzzles_;
};

} // namespace zhanqi
