#pragma once

#include "core/match/tree_edit.h"
#include "core/record/records.h"

namespace zhanqi {

/// What the head of a score sheet says.
struct MatchDetails {
    /// By the seat that each player started in.
    QStringList names;
    QString event;
    QString round;
    MatchDate date;
    /// A place in possibleResults.
    int result = 0;
};

/// One way in which the main line can stand once its last move on the board is played.
struct PossibleResult {
    /// The entries that give it.
    std::vector<Move> entries;
    /// Nothing for an unfinished game.
    std::optional<Result> result;
};

/// Unfinished, a win for each side and a draw; or else the one result that the moves themselves give.
std::vector<PossibleResult> possibleResults(const Match& match);
MatchDetails detailsOf(const MatchRecord& record);
/// Only for what differs.
std::vector<TreeEdit> editsToGive(const MatchRecord& record, const MatchDetails& details);

} // namespace zhanqi
