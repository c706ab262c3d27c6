#pragma once

#include "core/library/library.h"
#include "core/search/series.h"

#include <span>

namespace zhanqi {

struct ExploredMove {
    /// As the position was given. Moves that its symmetry makes alike are one.
    Move move;
    int games = 0;
    /// For the mover, over the games that have a result.
    Tally tally;
};

struct ExploredPosition {
    /// The most played first.
    std::vector<ExploredMove> moves;
    /// The ids of all that reached it, those that ended there too, in rising order.
    std::vector<qint64> games;
};

/// What was played after a legal line in those collections, or in all if none is named: by any order of moves, any way
/// round, and under any of the game's rules. Throws Refusal, as a search does.
ExploredPosition explorePosition(const Library& library, const QStringList& collections, const Game& game,
                                 const Start& start, std::span<const Move> line);

} // namespace zhanqi
