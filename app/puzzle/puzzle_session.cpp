#include "app/puzzle/puzzle_session.h"

#include "core/record/records.h"

namespace zhanqi {

PuzzleSession::PuzzleSession(Puzzle puzzle, Judge judge, std::chrono::milliseconds pause)
    : puzzle_(std::move(puzzle)), judge_(std::move(judge)) {
    if (!puzzle_.solution.empty()) {
        next_ = puzzle_.solution.front();
    }
    beforeReply_.setSingleShot(true);
    beforeReply_.setInterval(pause);
    beforeReply_.callOnTimeout(this, &PuzzleSession::playReply);
}

MatchHeader PuzzleSession::header() const {
    MatchRecord record(*puzzle_.match.game, puzzle_.match.start);
    record.players[solver_].person = true;
    return record.header();
}

Snapshot PuzzleSession::view() const {
    Snapshot seen = referee_.snapshot(solver_);
    if (question() && state_ == State::Solved) {
        seen.pieces[seen.pieceAt(question()->point)].kind = question()->kind;
    }
    return seen;
}

Observation PuzzleSession::observation() const {
    // Under an opening rule the solver moves for either colour.
    return referee_.observe(state_ == State::SolversTurn ? referee_.turn() : solver_);
}

std::vector<Move> PuzzleSession::legalMoves() const {
    return state_ == State::SolversTurn && !question() ? referee_.legalMoves() : std::vector<Move>();
}

std::optional<Reason> PuzzleSession::play(const Move& move) {
    if (legalMoves().empty()) {
        return Code::NotYourTurn;
    }
    if (auto objection = referee_.objection(move)) {
        return objection;
    }
    if (auto forfeit = puzzle_.match.game->forfeit(view(), move); forfeit && move != next_) {
        return forfeit;
    }
    judging_.start(
        [judge = judge_, known = observation(), move](const std::stop_token& stop) { return judge(known, move, stop); },
        [this](Verdict verdict) { take(std::move(verdict)); },
        [this](const Reason& reason) {
            state_ = State::Refuted;
            retract();
            emit failed(reason);
        });
    pliesBefore_ = history().size();
    referee_.play(move);
    state_ = State::Busy;
    emit played();
    emit stateChanged();
    return std::nullopt;
}

void PuzzleSession::take(Verdict verdict) {
    verdict_ = std::move(verdict);
    if (!verdict_.isRight) {
        slip();
    }
    if (verdict_.replies.empty()) {
        playReply();
    } else {
        beforeReply_.start();
    }
}

void PuzzleSession::playReply() {
    if (!verdict_.replies.empty() && !referee_.isOver()) {
        referee_.play(verdict_.replies.front());
        verdict_.replies.erase(verdict_.replies.begin());
        emit played();
    }
    if (!verdict_.replies.empty() && !referee_.isOver()) {
        beforeReply_.start();
    } else if (!verdict_.isRight) {
        enter(State::Refuted);
    } else {
        hint_ = Hint::None;
        next_ = verdict_.next;
        enter(next_ ? State::SolversTurn : State::Solved);
        // The board has no way to give up a turn.
        if (next_ == Move::pass()) {
            play(Move::pass());
        }
    }
}

void PuzzleSession::answer(Point point, Kind kind) {
    if (!question() || state_ == State::Solved) {
        return;
    }
    const bool isRight = point == question()->point && kind == question()->kind;
    if (!isRight) {
        pliesBefore_ = history().size();
        slip();
    }
    enter(isRight ? State::Solved : State::Refuted);
}

void PuzzleSession::retract() {
    if (state_ == State::Refuted) {
        referee_.rewind(pliesBefore_);
        state_ = State::SolversTurn;
        emit jumped();
        emit stateChanged();
    }
}

void PuzzleSession::giveHint() {
    retract();
    if (state_ == State::SolversTurn && hint_ != Hint::Answer) {
        // The idea is that of the whole puzzle, so later moves begin with the place.
        const bool skipsIdea = hint_ == Hint::None && (hasBegun() || isListed());
        const bool hasPlace = !next_ || next_->namesPoint();
        hint_ = hasPlace ? static_cast<Hint>(static_cast<int>(hint_) + (skipsIdea ? 2 : 1)) : Hint::Answer;
        wasHinted_ = true;
        slip();
        emit stateChanged();
    }
}

void PuzzleSession::slip() {
    hasSlipped_ = true;
    emit slipped();
}

void PuzzleSession::enter(State state) {
    state_ = state;
    if (state == State::Solved) {
        emit solved();
    }
    emit stateChanged();
}

} // namespace zhanqi
