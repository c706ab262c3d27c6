#pragma once

#include "core/record/match_date.h"
#include "core/record/match_header.h"

namespace zhanqi {

/// The collection of the games that have a file each in the folder of matches.
inline const QString kOwnCollection = "own";

/// What a list shows of a match.
struct MatchSummary {
    /// From the data folder. It names the game for good, whether or not there is such a file: see Library.
    QString path;
    /// The ids of those that have it, the person's own first.
    QStringList collections;
    QStringList tags;
    /// The name of the file that it was imported from.
    QString origin;
    const Game* game = nullptr;
    std::string rules;
    /// See Game::openingOf.
    std::string opening;
    MatchDate date;
    /// By the seat that each ended in, with only `name`, `person`, `guest`, `level` and `character`.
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

/// The same for texts that differ only in letter case, in any alphabet, or in how their letters are encoded.
QString foldedText(const QString& text);

/// What a player's games are found by: being the person at this computer, a name, being some other person, a
/// character or a level. Empty if none is known.
QString playerKey(const Participant& player);
Participant playerOfKey(const QString& key);
/// The key, folded. Of a name such as "Zhang San (张三)" it gives the two spellings, and otherwise no second.
std::pair<QString, QString> spellingsOf(const QString& key);

} // namespace zhanqi
