#pragma once

#include "app/storage/losing_moves.h"
#include "app/storage/preferences.h"
#include "app/storage/save_slot.h"
#include "app/storage/scoreboard.h"
#include "core/formats/formation_library.h"
#include "core/formats/library/library.h"
#include "core/formats/match_folder.h"

namespace zhanqi {

/// All that is kept between runs, in one folder.
class Workspace {
public:
    explicit Workspace(const QDir& folder);

    QString path() const { return folder_.path(); }
    /// Whether another copy of the program is using the folder.
    bool hasCompany() const { return slot_.hasCompany(); }
    /// What the user should hear at the start: that the folder cannot be written, or that settings were damaged.
    QStringList problems() const;
    Preferences& preferences() { return preferences_; }
    Scoreboard& scoreboard() { return scoreboard_; }
    const LosingMoves& losingMoves() const { return losingMoves_; }
    const MatchFolder& matches() const { return matches_; }
    Library library() const { return Library(folder_); }
    /// Read on first use.
    FormationLibrary& formations(const Game& game);

    QString runningGamePath() const { return slot_.gamePath(); }
    bool hasRunningGame() const { return QFile::exists(runningGamePath()); }
    /// The games that other copies left behind.
    std::vector<SaveSlot> takeLeftGames() const;
    /// Makes one of them the running game. The one that was is left for a later start.
    void switchTo(SaveSlot slot) { slot_ = std::move(slot); }
    /// The next three throw Refusal.
    void saveRunningGame(const MatchRecord& record);
    /// Moves a running game that cannot be read whole out of the way of the next save, and returns where it went.
    QString setRunningGameAside() const;
    /// Files a finished game in the library unless nothing was played, counts it if it is `scored`, and only then
    /// forgets it as the running game. Returns its path in the library, if any.
    QString retire(const MatchRecord& record, bool scored);

private:
    QDir folder_;
    SaveSlot slot_;
    /// Copies of the settings files that were found damaged, made before anything could rewrite them.
    QStringList damagedCopies_;
    Preferences preferences_;
    Scoreboard scoreboard_;
    LosingMoves losingMoves_;
    MatchFolder matches_;
    std::map<const Game*, FormationLibrary> formations_;
};

} // namespace zhanqi
