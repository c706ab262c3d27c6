#pragma once

#include "core/puzzle/problems.h"
#include "core/record/match_header.h"
#include "core/session/background_job.h"

#include <QTimer>

namespace zhanqi {

/// One go at a puzzle. It has moves judged in the background and plays the replies, and it tells only what the solver
/// may see.
class PuzzleSession : public QObject {
    Q_OBJECT

public:
    enum class State {
        SolversTurn,
        /// A move is being judged, or answered.
        Busy,
        /// A wrong move stands on the board, with any refutation, until `retract`.
        Refuted,
        Solved,
    };
    /// Each tells more than the one before: an idea, where to look, and the answer.
    enum class Hint { None, Idea, Place, Answer };
    /// For any thread. See PuzzleSolver::judge.
    using Judge = std::function<Verdict(const Observation&, const Move&, const std::stop_token&)>;

    /// `pause` comes before each reply.
    PuzzleSession(Puzzle puzzle, Judge judge, std::chrono::milliseconds pause);

    MatchHeader header() const;
    const std::string& theme() const { return puzzle_.theme; }
    /// It is judged by moves that a person has listed.
    bool isListed() const { return theme() == kProblemTheme || theme() == kDrillTheme; }
    int length() const { return puzzle_.length; }
    const std::optional<Question>& question() const { return puzzle_.question; }
    const std::optional<ReviewedMove>& mistake() const { return puzzle_.mistake; }
    /// The solver's last move, explained, and the position before it. Nothing before it has been judged.
    const std::optional<ReviewedMove>& review() const { return verdict_.review; }
    Snapshot viewBeforeMove() const { return views()[pliesBefore_]; }
    Seat solver() const { return solver_; }
    State state() const { return state_; }
    /// Once a question is answered, its piece is face up.
    Snapshot view() const;
    /// As view, at the start of the game and after each move.
    std::vector<Snapshot> views() const { return referee_.snapshots(solver_); }
    const std::vector<Ply>& history() const { return referee_.history(); }
    Observation observation() const;
    /// Whether the solver has made a move that still stands.
    bool hasBegun() const { return history().size() > puzzle_.match.tree.mainLine().size(); }
    /// Whether the solver has gone wrong, or taken a hint.
    bool hasSlipped() const { return hasSlipped_; }
    bool wasHinted() const { return wasHinted_; }
    /// Whether the solver's last move has had a reply.
    bool wasAnswered() const { return history().size() > pliesBefore_ + 1; }
    /// Empty unless the solver may move now.
    std::vector<Move> legalMoves() const;
    /// The last that was given for the move or question in hand.
    Hint hint() const { return hint_; }
    /// Nothing for a question, and unless it is the solver's turn.
    const std::optional<Move>& rightMove() const { return next_; }

    /// Plays the solver's move, or returns the rule against it.
    std::optional<Reason> play(const Move& move);
    /// To the question: that this kind stands on that point.
    void answer(Point point, Kind kind);
    void retract();
    void giveHint();

signals:
    /// One more ply was played.
    void played();
    /// The position changed in some other way.
    void jumped();
    void stateChanged();
    void slipped();
    void solved();
    /// A move could not be judged, and was taken back.
    void failed(const zhanqi::Reason& reason);

private:
    void take(Verdict verdict);
    void slip();
    void playReply();
    void enter(State state);

    Puzzle puzzle_;
    Judge judge_;
    Referee referee_ = puzzle_.match.refereeAtEnd();
    Seat solver_ = referee_.turn();
    State state_ = State::SolversTurn;
    bool hasSlipped_ = false;
    bool wasHinted_ = false;
    Hint hint_ = Hint::None;
    std::optional<Move> next_;
    /// Of the move in hand: the plies before it, and what is left to act out of its verdict.
    std::size_t pliesBefore_ = 0;
    Verdict verdict_;
    QTimer beforeReply_;
    BackgroundJob judging_;
};

} // namespace zhanqi
