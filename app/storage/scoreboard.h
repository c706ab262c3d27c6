#pragma once

#include "core/formats/records.h"
#include "core/game/series.h"

#include <QSettings>

namespace zhanqi {

/// The person's results in each game, with assisted games apart.
class Scoreboard {
public:
    explicit Scoreboard(const QString& path) : scores_(path, QSettings::IniFormat) {}

    Tally tally(const Game& game, bool assisted) const;
    /// A line for plain games, and one for assisted games if there are any.
    QString text(const Game& game) const;

    /// Counts a finished game, an abandoned one as a draw. Counting the same game twice running counts it once, so
    /// that an interrupted ending can be repeated. Throws Refusal.
    void count(const MatchRecord& record);

    /// Remembers that the person has seen what was hidden in an unfinished match.
    void notePeek(const MatchRecord& record);
    bool wasPeekedAt(const MatchRecord& record) const;

private:
    QSettings scores_;
};

} // namespace zhanqi
