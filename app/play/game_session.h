#pragma once

#include "app/play/computers.h"
#include "app/play/game_clocks.h"
#include "app/storage/regrets.h"
#include "views/jobs/background_job.h"

namespace zhanqi {

struct March {
    PieceId piece;
    Point goal;
};

/// A game between people at this computer and computer players. It starts held, and tells only what the person may
/// know.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Plays on from the end of the main line.
    GameSession(MatchRecord record, const Regrets& regrets);

    /// For saving, and for the players and their clocks. It holds every formation, so it must not be shown.
    const MatchRecord& record() const { return record_; }
    /// The player whose game this is: of several people the one to move or, where they keep secrets from each other,
    /// the one who has the screen. The first player if there are none.
    Seat person() const;
    Snapshot view() const { return referee_.snapshot(viewpoint()); }
    /// What the person knows.
    Observation observation() const { return referee_.observe(person()); }
    /// The person to whom the screen must pass before play goes on, or kNoSeat.
    Seat awaitedPerson() const;
    Marks marks() const;
    /// The person's march, or else that of another person unless it is a secret.
    std::optional<March> march() const;
    /// Anyone's. A marcher is not handed the screen, so a march can be stopped from any person's view.
    bool isMarching() const { return !marches_.empty() && !isOver(); }
    /// Why the march of the person to move has just halted.
    const std::optional<Reason>& halt() const { return halt_; }
    const std::vector<Ply>& history() const { return referee_.history(); }
    /// Empty unless a person may move now.
    std::vector<Move> legalMoves() const;

    bool isOver() const { return referee_.isOver(); }
    bool isPaused() const { return paused_; }
    bool isPersonsTurn() const { return !isOver() && record_.players[referee_.actor()].person; }
    /// No person has a turn left to take, being out or finished.
    bool isPersonDefeated() const;
    bool isThinking() const { return computer_.isRunning(); }
    /// Since the start, or since taking over.
    bool hasPersonMoved() const;
    /// After the end only in a game that hides nothing, since the end shows all.
    bool canUndo() const { return (!isOver() || !hidesPieces()) && undoTarget(); }
    /// Nothing unless the person's move clock is counting.
    std::optional<int> secondsLeft() const;
    /// Why the engine to move gave no move. The game is paused meanwhile, and going on tries it again.
    const std::optional<Reason>& engineFailure() const { return engineFailure_; }
    /// What an engine's move came with, until a person's next move.
    const std::optional<Reason>& engineNotice() const { return engineNotice_; }

    /// Plays the person's move, or returns the rule against it.
    std::optional<Reason> play(const Move& move);
    /// Sends the person's piece on its way, or returns why it cannot go.
    std::optional<Reason> beginMarch(const March& march);
    void stopMarch();
    /// The awaited person has the screen.
    void handOver();
    /// Nobody has the screen any longer. Where people keep secrets, play waits until it is handed over again.
    void takeScreenBack();
    void undo();
    void requestHint();
    void resign();
    /// True if every computer enemy agreed, which ends the game.
    bool offerDraw();
    void abandon();
    /// Lets the computers finish the game at once, without announcing each move.
    void jumpToResult();
    /// Work for any thread: the moves with which the computers finish a game that no person is in any longer. Throws
    /// Cancelled.
    std::function<std::vector<Move>(const Progress&)> playout() const;
    /// Plays those moves, without announcing each.
    void finishWith(const std::vector<Move>& moves);
    /// Gives the seat of the engine that failed to our best level.
    void replaceEngine();
    /// kHiddenKind clears it.
    void setGuess(Point origin, Kind guess);
    void markAssisted();

    void setPace(int milliseconds) { pace_ = milliseconds; }
    /// The person's own pause.
    void setPaused(bool paused);
    /// Stops play in the same way while the board is out of sight or behind a dialog.
    void setHeld(bool held);

signals:
    /// One more ply was played.
    void played();
    /// The position changed in some other way.
    void jumped();
    /// Something changed that belongs in the saved game. It comes before `played` and `jumped`.
    void recordChanged();
    void statusChanged();
    void hintReady(const zhanqi::Appraisal& hint);

private:
    bool hidesPieces() const { return record_.game().hidesPieces(record_.match.start); }
    bool keepsSecrets() const { return hidesPieces() && record_.people().size() > 1; }
    Viewpoint viewpoint() const;
    bool mayMove() const;
    /// False if the march is over.
    bool marchOn();
    bool isPersonsDoing(const Ply& ply) const;
    std::optional<std::size_t> undoTarget() const;
    bool awaitsFirstPerson() const { return atScreen_ == kNoSeat && awaitedPerson() != kNoSeat; }
    bool isRunning() const { return !paused_ && !held_ && !isOver() && !awaitsFirstPerson(); }
    void append(const Move& move);
    void commit(const Move& move);
    void stopWork();
    void proceed();
    void think();
    void playAtPace(const Move& move);
    void finishInBackground();

    MatchRecord record_;
    const Regrets& regrets_;
    Referee referee_;
    Computers computers_;
    GameClocks clocks_{record_};
    /// Where people keep secrets: who has the screen, or kNoSeat before anyone has.
    Seat atScreen_ = kNoSeat;
    std::map<Seat, March> marches_;
    std::optional<Reason> halt_;
    int pace_ = 0;
    bool paused_ = false;
    bool held_ = true;
    bool jumping_ = false;
    std::optional<Reason> engineFailure_;
    std::optional<Reason> engineNotice_;
    QElapsedTimer sinceLastMove_;
    /// Plays `waitingMove_` once the last move has been on show for long enough.
    QTimer paceTimer_;
    Move waitingMove_;
    BackgroundJob computer_;
};

} // namespace zhanqi
