#pragma once

#include "core/formats/fingerprints.h"
#include "core/formats/ladder_json.h"
#include "core/record/records.h"
#include "core/search/series.h"

#include <QSettings>

namespace zhanqi {

int pointsOf(const Tally& tally);

/// The character that has every seat against the one person, or null. Any position of the game will do.
const Character* opponentIn(const MatchHeader& match, const Snapshot& seen);

/// The person's results in each game, with assisted games apart.
class Scoreboard {
public:
    explicit Scoreboard(const QString& path) : scores_(path, QSettings::IniFormat) {}

    Tally tally(const Game& game, bool assisted) const;
    /// Against that level, or nearer to it than to any other; 0 for engines.
    Tally tally(const Game& game, int level, bool assisted) const;
    /// Such games count under no level.
    Tally tally(const Game& game, const Character& opponent, bool assisted) const;
    /// With help or without.
    /// A win after an undo counts here too, though only a game's first ending is scored.
    bool hasBeaten(const Game& game, const Character& opponent) const;
    /// The one after the strongest that has been beaten, or else the first. Null for a game that has no characters.
    const Character* nextOpponent(const Game& game) const;
    bool hasGames(const Game& game) const { return tally(game, false).games() + tally(game, true).games() > 0; }

    /// Counts a finished game, an abandoned one as a draw unless it is rated. Only a game's first ending counts,
    /// however often it is then undone or played on from a save. Throws Refusal.
    void count(const MatchRecord& record);
    bool wasCounted(const MatchRecord& record) const { return isListed("counted", identityOf(record)); }

    /// These two are FairPlay's, and take what identityOf gives.
    void noteLook(const QString& identity);
    bool wasLookedInto(const QString& identity);

private:
    Tally tallyIn(const QString& group) const;
    bool isListed(const QString& key, const QString& identity) const {
        return scores_.value(key).toStringList().contains(identity);
    }
    void list(const QString& key, const QString& identity);

    QSettings scores_;
};

} // namespace zhanqi
