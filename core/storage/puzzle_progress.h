#pragma once

#include "core/game/game.h"
#include "core/storage/rating_log.h"

namespace zhanqi {

/// Which puzzles the person has solved, and how.
class PuzzleProgress {
public:
    /// Keeps the reference.
    explicit PuzzleProgress(QSettings& settings) : settings_(settings) {}

    /// The first try at each puzzle, by its id.
    RatingLog ratings(const Game& game) const;
    /// Whether they had solved fewer than five at the first try, before that day.
    bool isNewcomer(const Game& game, QDate day) const;
    /// The id is that of a puzzle, or of a step of the course.
    bool isSolved(const Game& game, const std::string& id) const;
    bool isDailySolved(const Game& game, QDate day) const;
    /// The days in a row on which any game's daily puzzle was solved. Until it is over, today does not break it.
    int streak(QDate today) const;

    /// With a day, as that day's puzzle. Throws Refusal.
    void noteSolved(const Game& game, const std::string& id, QDate day = {});

private:
    QSettings& settings_;
};

} // namespace zhanqi
