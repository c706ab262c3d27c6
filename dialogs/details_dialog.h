#pragma once

#include "core/record/match_details.h"
#include "views/game/game_look.h"

namespace zhanqi {

/// Asks for a match's players, event, round, date and result. Nothing if the user cancels.
std::optional<MatchDetails> askDetails(QWidget* parent, const MatchRecord& record);
/// Asks for the result alone, if the match has none. Nothing if the user cancels.
std::optional<MatchDetails> askResult(QWidget* parent, const MatchRecord& record);

/// A game that is to be entered from a score sheet.
struct NewRecord {
    Options options;
    /// But for the result.
    MatchDetails details;
    /// Its title.
    QString collection;
};

/// `collections` are the titles of those that there are.
std::optional<NewRecord> askNewRecord(QWidget* parent, const GameLook& look, const NewRecord& suggestion,
                                      const QStringList& collections);

} // namespace zhanqi
