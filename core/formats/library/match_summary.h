#pragma once

#include "core/formats/match_header.h"

namespace zhanqi {

/// The collection of the games that have a file each in the folder of matches.
inline const QString kOwnCollection = "own";

/// What a list shows of a match.
struct MatchSummary {
    /// From the data folder. It names the game for good, whether or not there is such a file: see Library.
    QString path;
    QString collection;
    /// The name of the file that it was imported from.
    QString origin;
    const Game* game = nullptr;
    std::string rules;
    /// See Game::openingOf.
    std::string opening;
    /// Milliseconds since 1970, or 0 if it is not known.
    qint64 date = 0;
    /// By the seat that each ended in, with only `name`, `person` and `level`.
    std::vector<Participant> players;
    /// Nothing for an unfinished match.
    std::optional<Result> result;
    int moves = 0;
};

/// How a game went for one seat. A shared first place is a draw.
enum class SeatResult { Lost, Drawn, Won };

/// Nothing for a game that is unfinished or was abandoned.
std::optional<SeatResult> resultFor(Seat seat, const std::optional<Result>& result);

/// "unfinished", "abandoned", "draw", or the winning seats: "black", "south+north", or "wei=wu" for a shared place.
QString resultCode(const Game& game, const std::optional<Result>& result);
std::optional<Result> resultOfCode(const Game& game, const QString& code);

/// What a player's games are found by: being the person at this computer, a name, or a level. Empty if none is known.
QString playerKey(const Participant& player);
Participant playerOfKey(const QString& key);

} // namespace zhanqi
