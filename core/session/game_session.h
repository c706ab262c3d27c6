#pragma once

#include "core/game/autopilot.h"
#include "core/session/background_job.h"
#include "core/session/coach.h"
#include "core/session/computers.h"
#include "core/session/game_clocks.h"
#include "core/session/hot_seat.h"
#include "core/session/pacer.h"
#include "core/storage/preferences.h"
#include "core/storage/scoreboard.h"

namespace zhanqi {

/// A game between people at this computer and computer players. It starts held, and tells only what the person may
/// know.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Keeps the references. Whoever saves the game holds `match`; nothing here leads back to it.
    GameSession(LiveMatch& match, const Preferences& preferences, const QSettings& experience);

    MatchHeader header() const { return record().header(); }
    /// See HotSeat for these five.
    Seat person() const { return screen_.person(); }
    Seat awaitedPerson() const { return screen_.awaited(autopilot_->playsFor(referee().actor())); }
    bool isScreenVacant() const { return screen_.isVacant(); }
    bool keepsSecrets() const { return screen_.keepsSecrets(); }
    Marks marks() const { return screen_.marks(); }
    /// While the clock of a rated game is stopped, the next four give an empty board and no moves.
    bool isConcealed() const { return isConcealed_; }
    Snapshot view() const { return isConcealed_ ? seen().withEmptyBoard() : seen(); }
    /// As view, at the start and after each move so far.
    std::vector<Snapshot> views() const {
        return isConcealed_ ? std::vector{view()} : referee().snapshots(screen_.viewpoint());
    }
    std::span<const Ply> history() const {
        return std::span(referee().history()).first(isConcealed_ ? 0 : referee().history().size());
    }
    /// What the person knows.
    Observation observation() const {
        return isConcealed_ ? Observation{person(), {}, view()} : referee().observe(person());
    }
    /// The person's last move and all that followed it, but no more than a move for each seat.
    std::span<const Ply> lastRound() const;
    /// Empty unless a person may move now.
    std::vector<Move> legalMoves() const;
    /// See opponentIn.
    const Character* opponent() const { return opponentIn(header(), seen()); }
    /// Whether the person has won outright against it.
    bool hasBeatenOpponent() const;
    /// The character after that one, once they have. Otherwise null.
    const Character* nextOpponent() const;
    /// The computer that plays on the person's side, or kNoSeat.
    Seat computerPartner() const;
    /// See ComputerProfile::request. Requires such a partner.
    std::string request() const { return record().players[computerPartner()].request.toStdString(); }
    /// Milliseconds for each of the computer's moves.
    int pace() const { return preferences_.pace(); }

    bool isOver() const { return referee().isOver(); }
    bool isPaused() const { return paused_; }
    bool isPersonsTurn() const { return match_.isPersonsTurn(); }
    /// No person has a turn left to take, being out or finished.
    bool isPersonDefeated() const;
    bool isThinking() const {
        return computer_.isRunning() || hint_.isRunning() || (coach_.holdsMove() && !coach_.objection());
    }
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

    /// Only in an unrated game of one person.
    bool mayBeCoached() const { return !record().rated && record().people().size() == 1; }
    /// Until the person says otherwise, it is a game against the first character.
    bool isCoached() const;
    /// The game waits meanwhile, for `insist` or `reconsider`.
    const std::optional<ReviewedMove>& coachsObjection() const { return coach_.objection(); }

    /// Plays the person's move, once any coach has let it pass, or returns the rule against it.
    std::optional<Reason> play(const Move& move);
    /// These two answer the coach's objection: the move is played, or it is not.
    void insist() { commit(Move(coach_.objection().value().played.move)); }
    void reconsider();
    /// See Coach.
    void setPupilsLevel(int level) { coach_.setPupilsLevel(level); }
    void setAutopilot(std::shared_ptr<Autopilot> autopilot) { autopilot_ = std::move(autopilot); }
    /// Starts whatever comes next. Every change ends with it, and so must one to the autopilot's orders.
    void proceed();
    /// The awaited person has the screen.
    void handOver();
    /// Nobody has the screen any longer. Where people keep secrets, play waits until it is handed over again.
    void takeScreenBack();
    void undo();
    void requestHint();
    /// For the computer partner. It holds until the next. A partner that is about to move thinks again.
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

    /// The person's own pause.
    void setPaused(bool paused);
    /// Stops play in the same way while the board is out of sight or behind a dialog.
    void setHeld(bool held);
    /// Likewise while an earlier position is on show, but for a rated game on a clock.
    void setLookingBack(bool isLookingBack);

signals:
    /// One more ply was played.
    void played();
    /// The position changed in some other way.
    void jumped();
    /// Something changed that belongs in the saved game. It comes before `played` and `jumped`.
    void recordChanged();
    void statusChanged();
    void hintFound(const zhanqi::Appraisal& hint);
    void hintFailed(const zhanqi::Reason& reason);
    /// Each second, in the last of a person's time.
    void timeRunningOut();

private:
    const MatchRecord& record() const { return match_.record(); }
    const Referee& referee() const { return match_.referee(); }
    Snapshot seen() const { return referee().snapshot(screen_.viewpoint()); }
    bool mayMove() const;
    bool isRunning() const;
    void append(const Move& move);
    void commit(const Move& move);
    void stopWork();
    void think();
    void playAtPace(const Move& move, bool isRoutine = false);
    void finishInBackground();
    void pauseOnFailure(const Reason& reason);

    LiveMatch& match_;
    const Preferences& preferences_;
    const QSettings& experience_;
    HotSeat screen_{match_};
    std::shared_ptr<Autopilot> autopilot_ = std::make_shared<Autopilot>();
    Computers computers_{record()};
    GameClocks clocks_{match_.record()};
    Pacer pacer_;
    bool paused_ = false;
    bool held_ = true;
    bool isLookingBack_ = false;
    bool isConcealed_ = header().isRatedOnAClock() && !isOver();
    /// Whether the person has asked to jump to the result or to watch, if either.
    std::optional<bool> wantsJump_;
    /// Before a jump that nobody asked for, lets the person see how their part ended.
    QTimer beforeJump_;
    std::optional<Reason> computerFailure_;
    std::optional<Reason> engineNotice_;
    Coach coach_;
    BackgroundJob hint_;
    BackgroundJob computer_;
};

} // namespace zhanqi
