#pragma once

#include "core/library/library.h"
#include "core/review/summary.h"

namespace zhanqi {

/// What one player's reviewed moves have cost, over their latest finished games of one kind.
struct PlayerReport {
    static constexpr std::size_t kMostGames = 200;

    struct Account {
        int moves = 0;
        int mistakes = 0;
        /// Of the inaccuracies and worse.
        double cost = 0;
    };
    struct Unreviewed {
        QString path;
        Seat seat = kNoSeat;
    };

    std::vector<PlayedSeat> games;
    /// The latest first.
    std::vector<Unreviewed> unreviewed;

    Account total;
    /// Its moves are only the faults.
    std::map<std::string, Account> byTheme;
    /// A third of the player's moves in each game.
    std::array<Account, 3> byPhase;
    std::map<Seat, Account> bySeat;
    /// For each option that is chosen by a word, such as the rules: by its value.
    std::map<std::string, std::map<std::string, Account>> byOption;
};

/// See playerKey. A game that cannot be read is left out. Throws Refusal, as a search does, and Cancelled.
PlayerReport reportOn(const Library& library, const Game& game, const QString& player, const Progress& progress);

} // namespace zhanqi
