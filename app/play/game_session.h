#pragma once

#include "core/formats/records.h"
#include "views/background_job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace zhanqi {

/// A game between the person and the computer. It starts held, and tells only what the person's seat may know.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Plays on from the end of the main line. Requires a person's seat.
    explicit GameSession(MatchRecord record);

    /// For saving and for the players' names. It holds every formation, so it must not be shown.
    const MatchRecord& record() const { return record_; }
    Seat person() const { return person_; }
    Snapshot view() const { return referee_.snapshot(person_); }
    const std::vector<Ply>& history() const { return referee_.history(); }
    /// Empty unless the person may move now.
    std::vector<Move> legalMoves() const;

    bool isOver() const { return referee_.isOver(); }
    bool isPaused() const { return paused_; }
    bool isPersonsTurn() const { return referee_.turn() == person_; }
    bool isPersonDefeated() const { return view().seats[person_].defeated; }
    bool isThinking() const { return computer_.isRunning(); }
    /// Since the start, or since taking over.
    bool hasPersonMoved() const;
    bool canUndo() const { return !isOver() && undoTarget(); }
    /// Nothing unless the person's move clock is counting.
    std::optional<int> secondsLeft() const;

    /// Plays the person's move, or returns the rule against it.
    std::optional<Reason> play(const Move& move);
    void undo();
    void requestHint();
    void resign();
    /// True if every enemy agreed, which ends the game.
    bool offerDraw();
    void abandon();
    /// Lets the computers finish the game at once, without announcing each move.
    void jumpToResult();
    /// kHiddenKind clears it.
    void setGuess(Point origin, Kind guess);
    void markAssisted();

    void setPace(int milliseconds);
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
    void hintReady(const zhanqi::Move& move);

private:
    std::optional<std::size_t> undoTarget() const;
    bool isRunning() const { return !paused_ && !held_ && !isOver(); }
    void append(const Move& move);
    void commit(const Move& move);
    void stopWork();
    void proceed();
    void think(int level, const std::function<void(Move)>& use);
    void playAtPace(const Move& move);
    void finishInBackground();
    void tick();

    MatchRecord record_;
    Referee referee_;
    Seat person_;
    int pace_ = 0;
    bool paused_ = false;
    bool held_ = true;
    bool jumping_ = false;
    int secondsLeft_;
    QElapsedTimer sinceLastMove_;
    QTimer clock_;
    /// Plays `waitingMove_` once the last move has been on show for long enough.
    QTimer paceTimer_;
    Move waitingMove_;
    BackgroundJob computer_;
};

} // namespace zhanqi
