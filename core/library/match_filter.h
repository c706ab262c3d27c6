#pragma once

#include "core/library/match_summary.h"

#include <QDate>

namespace zhanqi {

/// A word to look for in names, comments, the date and the name of the source file.
struct SoughtWord {
    QString text;
    /// It also finds the games with one of these, since their names in the user's language hold it.
    QStringList games;
    QStringList rules;
    QStringList openings;
    QStringList results;
};

/// A game must meet all that is set.
struct MatchFilter {
    /// Any one of them.
    QStringList collections;
    QString tag;
    QString game;
    QString rules;
    QString opening;
    /// See resultCode.
    QString result;
    /// The days are included.
    QDate from;
    QDate to;
    int fewestMoves = 0;
    std::optional<int> mostMoves;
    std::vector<SoughtWord> words;
    /// As a search or an explorer gave them.
    std::optional<std::vector<qint64>> ids;

    // These three are about one and the same seat.

    /// See playerKey.
    QString player;
    std::optional<SeatResult> seatResult;
    /// Any one of them, each being canonical.
    std::optional<std::vector<Formation>> formations;
};

enum class MatchOrder { Date, Game, Rules, Players, Opening, Result, Length, Origin };

} // namespace zhanqi
