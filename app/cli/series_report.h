#pragma once

#include "core/search/series.h"

#include <QString>

#include <map>

namespace zhanqi::cli {

/// Wins, draws and losses, and then the score with its interval if there are any games.
QString tallyLine(const Tally& tally);

/// What a series says about the game itself: who wins by turn order, how long games last, and how they end.
class SeriesReport {
public:
    explicit SeriesReport(const Game& game) : game_(&game) {}

    void add(const SeriesGame& game);
    QString text() const;

private:
    const Game* game_;
    /// Wins that are not shared, by the order in which the seats first moved.
    std::vector<int> winsByOrder_;
    std::vector<int> lengths_;
    std::map<std::string, int> endings_;
    int undecided_ = 0;
    int seatsDefeated_ = 0;
};

} // namespace zhanqi::cli
