#pragma once

#include "core/match/match.h"

#include <functional>

namespace zhanqi {

/// Games between computer players, one player to a side, with sides rotating over the same starts.
struct Series {
    const Game* game = nullptr;
    Options options;
    std::vector<std::shared_ptr<const Player>> players;
    SearchLimits limits;
    int games = 0;
    int jobs = 1;
    /// Legal first moves, used in turn, each for one rotation of the sides.
    std::vector<std::vector<Move>> openings;
    /// For a player, by its place in `players`: the formations that it draws its own from.
    std::map<int, std::vector<Formation>> favourites;
};

struct SeriesGame {
    int number = 0;
    Match match;
    /// For each seat at the start, an index into Series::players.
    std::vector<int> playerOfSeat;
    Snapshot end;
    /// Why a player forfeited the game, and which.
    std::optional<std::pair<int, Reason>> forfeit;
    /// What players had to tell along with their moves, and which.
    std::vector<std::pair<int, Reason>> notices;
    std::int64_t nodes = 0;
};

/// A shared first place is a draw.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// 1 for a win, a half for a draw and 0 for a loss.
    void add(double score) { ++(score == 0.5 ? draws : score > 0.5 ? wins : losses); }
    int games() const { return wins + draws + losses; }
    /// A draw counts half.
    double score() const;
    /// Wilson's 95% interval for the score. Draws lower the true variance, so it errs on the wide side.
    std::pair<double, double> interval() const;
};

/// The game depends only on the series and its number, not on the number of jobs.
SeriesGame playSeriesGame(const Series& series, int number);

/// Returns a tally for each player. `report` gets each finished game, one at a time; what it throws ends the series.
std::vector<Tally> playSeries(const Series& series, const std::function<void(const SeriesGame&)>& report);

} // namespace zhanqi
