#pragma once

#include "core/formats/fingerprints.h"
#include "core/record/records.h"
#include "core/search/series.h"

#include <QSettings>

namespace zhanqi {

int pointsOf(const Tally& tally);

/// The person's results in each game, with assisted games apart.
class Scoreboard {
public:
    explicit Scoreboard(const QString& path) : scores_(path, QSettings::IniFormat) {}

    Tally tally(const Game& game, bool assisted) const;
    /// Against that level, or nearer to it than to any other; 0 for engines.
    Tally tally(const Game& game, int level, bool assisted) const;
    bool hasGames(const Game& game) const { return tally(game, false).games() + tally(game, true).games() > 0; }

    /// Counts a finished game, an abandoned one as a draw unless it is rated. Only a game's first ending counts,
    /// however often it is then undone or played on from a save. Throws Refusal.
    void count(const MatchRecord& record);
    bool wasCounted(const MatchRecord& record) const { return isListed("counted", identityOf(record)); }

    /// These two are FairPlay's, and take what identityOf gives.
    void noteLook(const QString& identity);
    bool wasLookedInto(const QString& identity);

private:
    bool isListed(const QString& key, const QString& identity) const {
        return scores_.value(key).toStringList().contains(identity);
    }
    void list(const QString& key, const QString& identity);

    QSettings scores_;
};

} // namespace zhanqi
