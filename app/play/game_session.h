#pragma once

#include "app/play/computers.h"
#include "app/play/game_clocks.h"
#include "app/play/hints.h"
#include "app/play/hot_seat.h"
#include "app/play/marches.h"
#include "app/play/pacer.h"
#include "app/storage/losing_moves.h"

namespace zhanqi {

/// A game between people at this computer and computer players. It starts held, and tells only what the person may
/// know.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Keeps both references. Whoever saves the game holds `match`; nothing here leads back to it.
    GameSession(LiveMatch& match, const LosingMoves& losingMoves);

    MatchHeader header() const { return record().header(); }
    bool isAssisted() const { return record().assisted; }
    /// See HotSeat for these four.
    Seat person() const { return screen_.person(); }
    Seat awaitedPerson() const { return screen_.awaited(marches_.has(referee().actor())); }
    bool isScreenVacant() const { return screen_.isVacant(); }
    Marks marks() const { return screen_.marks(); }
    Snapshot view() const { return referee().snapshot(screen_.viewpoint()); }
    /// As view, at the start and after each move so far.
    std::vector<Snapshot> views() const { return referee().snapshots(screen_.viewpoint()); }
    /// What the person knows.
    Observation observation() const { return referee().observe(person()); }
    /// The person's march, or else that of another person unless it is a secret.
    std::optional<March> march() const;
    /// Anyone's. A marcher is not handed the screen, so a march can be stopped from any person's view.
    bool isMarching() const { return !marches_.isEmpty() && !isOver(); }
    /// Why the march of the person to move has just halted.
    const std::optional<Reason>& halt() const { return marches_.halt(); }
    const std::vector<Ply>& history() const { return referee().history(); }
    /// The person's last move and all that followed it, but no more than a move for each seat.
    std::span<const Ply> lastRound() const;
    /// Empty unless a person may move now.
    std::vector<Move> legalMoves() const;
    const Hints& hints() const { return hints_; }
    /// The computer that plays on the person's side, or kNoSeat.
    Seat computerPartner() const;
    bool canRequest(const std::string& request) const;
    /// What the person has asked of that partner. Empty if nothing, or if it can no longer be done.
    std::string request() const;

    bool isOver() const { return referee().isOver(); }
    bool isPaused() const { return paused_; }
    bool isPersonsTurn() const { return match_.isPersonsTurn(); }
    /// No person has a turn left to take, being out or finished.
    bool isPersonDefeated() const;
    bool isThinking() const { return computer_.isRunning() || hints_.isThinking(); }
    /// The computers are about to finish the game at once, or are at it.
    bool isJumping() const;
    /// Nothing is under way that would change the game: no search, no move that waits, and no clock.
    bool isIdle() const {
        return !isThinking() && !pacer_.isWaiting() && !beforeJump_.isActive() && !clocks_.isRunning();
    }
    bool canUndo() const { return match_.canUndo(); }
    /// Nothing unless the person's move clock is counting.
    std::optional<int> secondsLeft() const;
    /// Why the computer or engine to move gave no move. The game is paused meanwhile, and going on tries it again.
    const std::optional<Reason>& computerFailure() const { return computerFailure_; }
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
    /// It holds until the next. A partner that is about to move thinks again.
    void setRequest(const std::string& request);
    void resign();
    /// True if every computer enemy agreed, which ends the game.
    bool offerDraw();
    void abandon();
    /// Lets the computers finish the game at once, without announcing each move.
    void jumpToResult();
    /// Has them play it at the usual pace instead.
    void watchTheRest();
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

private:
    const MatchRecord& record() const { return match_.record(); }
    const Referee& referee() const { return match_.referee(); }
    bool mayMove() const;
    bool isRunning() const;
    void append(const Move& move);
    void commit(const Move& move);
    void stopWork();
    /// Starts whatever comes next. Every change ends with it.
    void proceed();
    /// False if the mover has no march, or it has halted.
    bool marchOn();
    void think();
    void playAtPace(const Move& move);
    void finishInBackground();
    void pauseOnFailure(const Reason& reason);

    LiveMatch& match_;
    const LosingMoves& losingMoves_;
    HotSeat screen_{match_};
    Marches marches_{record().game()};
    Computers computers_{record()};
    GameClocks clocks_{match_.record()};
    Pacer pacer_;
    bool paused_ = false;
    bool held_ = true;
    /// Whether the person has asked to jump to the result or to watch, if either.
    std::optional<bool> wantsJump_;
    /// Before a jump that nobody asked for, lets the person see how their part ended.
    QTimer beforeJump_;
    std::optional<Reason> computerFailure_;
    std::optional<Reason> engineNotice_;
    Hints hints_;
    BackgroundJob computer_;
};

} // namespace zhanqi
