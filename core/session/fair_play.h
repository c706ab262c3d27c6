#pragma once

#include "core/storage/saved_games.h"
#include "core/storage/scoreboard.h"

#include <QObject>

namespace zhanqi {

/// Keeps the score honest. A game counts as assisted, in every save, copy of the program and profile, once the person
/// has seen more of it than their seat may, or has had advice on it. A rated game allows neither.
class FairPlay : public QObject {
    Q_OBJECT

public:
    /// What the library shows of a game before it is opened.
    struct Preview {
        Snapshot position;
        /// Those that may be seen.
        std::vector<OwnedFormation> formations;
    };

    /// Keeps both references. `otherProfiles` gives their folders.
    FairPlay(Scoreboard& scores, const SavedGames& saved, std::function<std::vector<QDir>()> otherProfiles)
        : scores_(scores), saved_(saved), otherProfiles_(std::move(otherProfiles)) {}

    bool wasLookedInto(const MatchRecord& record) { return scores_.wasLookedInto(identityOf(record)); }
    /// Whether it is any save of a rated game that any copy of the program has yet to finish.
    bool isRunningAsRated(const MatchRecord& record) const;
    /// The library shows every army of a game that has ended, and an earlier save may yet be played on from.
    void noteFiled(const MatchRecord& record);
    /// Before a match from a file is played on: playing a copy is a way to scout. Throws Refusal for a rated game's.
    void admitCopy(const MatchRecord& record);
    /// Throws Refusal if the new game is rated, and another copy of the program has left a rated one unfinished.
    void admitNewGame(const MatchRecord& record) const;
    /// Armies as they were set up, and anything else as it ended. Throws Refusal for a running rated game.
    Preview preview(const MatchRecord& record, bool withholdsResult);

signals:
    void lookRecorded();

private:
    friend class Disclosure;

    void requireNotRated(const MatchRecord& record) const;
    void recordLook(const QString& identity);
    /// Those of every profile, by path.
    std::map<QString, MatchRecord> allUnfinished() const;

    Scoreboard& scores_;
    const SavedGames& saved_;
    std::function<std::vector<QDir>()> otherProfiles_;
};

/// Hands out the secrets of one opened match, and has the look recorded before it does.
class Disclosure {
public:
    /// Takes the match as it was opened. Throws Refusal for a rated game that is still being played.
    Disclosure(FairPlay& fairPlay, const MatchRecord& record);

    /// The one that gives nothing away, where the match still has secrets.
    Viewpoint firstViewpoint() const { return ownViewpoint_; }
    /// At the start, and after each move of a legal line.
    std::vector<Snapshot> views(const Match& match, std::span<const Move> line, Viewpoint viewpoint);
    /// For the computer's advice, or to play on from.
    const MatchRecord& whole(const MatchRecord& record);

private:
    void recordLook();

    FairPlay* fairPlay_;
    /// Empty where no look needs recording: there is no person in it, or one has been recorded.
    QString identity_;
    Viewpoint ownViewpoint_;
    std::vector<Move> played_;
};

} // namespace zhanqi
