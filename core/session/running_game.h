#pragma once

#include "core/record/records.h"
#include "core/session/game_session.h"
#include "core/storage/game_choices.h"
#include "core/storage/saved_games.h"

namespace zhanqi {

class Workspace;

/// What anyone who passes the screen may see of a running game.
struct GameSummary {
    MatchHeader header;
    /// Where several people keep secrets, every piece is hidden. See also GameSession::isConcealed.
    Snapshot seen;
    Seat bottom = 0;
    int moves = 0;
    bool isPersonsTurn = false;
};

GameSummary summaryOf(const MatchRecord& record);

/// One game's running match, from its choices to the library. It is saved after every change.
class RunningGame : public QObject {
    Q_OBJECT

public:
    RunningGame(const Game& game, Workspace& workspace);

    const Game& game() const { return game_; }
    bool canResume() const;
    /// Nothing if there is no running game, or it cannot be read.
    std::optional<GameSummary> summary() const;
    /// Null before the first game.
    GameSession* session() const { return session_.get(); }
    /// These two require a session.
    const MatchRecord& record() const { return match_->record(); }
    bool hasPersonMoved() const { return match_->hasPersonMoved(); }
    /// Where the library keeps it, once it has ended and been filed; otherwise empty.
    const QString& filedAs() const { return filedAs_; }
    /// Why it is not safely on disk.
    const std::optional<Reason>& saveFailure() const { return saveFailure_; }
    /// Whether the one person is out of a game whose result still counts for them.
    bool mustBePlayedOut() const;
    /// Whether that is a save of this game as it stands.
    bool isSavedIn(const MatchRecord& file) const;

    /// Makes the saved game the session, unless there is one. A file that cannot be read whole is set aside, and the
    /// game goes on from its last good move if it has one. Throws Refusal if that file is in the way of the next save.
    std::optional<SavedGames::Unreadable> load();
    /// These three give what `begin` takes. The person has their name, and at first their default formation.
    MatchRecord newRecord(const GameChoices& choices, const std::optional<Start>& position = {});
    MatchRecord rematchRecord();
    /// An opened file never starts a program, so our best level stands in for any engine. Nor does it make a game
    /// rated. Throws Refusal: see FairPlay::admitCopy.
    MatchRecord recordFrom(MatchRecord file);
    /// In place of the session, which should have ended.
    void begin(MatchRecord record);
    /// It does so by itself. This tries again.
    void save();
    /// The user has saved it elsewhere, or lets it go.
    void forgetSaveFailure() { saveFailure_.reset(); }

signals:
    /// The previous session lives until this has been handled.
    void sessionChanged();
    /// After each try, which is when what the game counts for can change.
    void saved();

private:
    MatchRecord withPlayerName(MatchRecord record);
    /// True if that has marked the game, and so saved it.
    bool markIfLookedInto();

    const Game& game_;
    Workspace& workspace_;
    std::unique_ptr<LiveMatch> match_;
    std::unique_ptr<GameSession> session_;
    QString filedAs_;
    std::optional<Reason> saveFailure_;
};

} // namespace zhanqi
