#pragma once

#include "core/match/match.h"

#include <set>

namespace zhanqi {

/// Of a piece that is still on the board.
bool hasFought(const Deduction& deduction);

/// Whether hidden pieces are what the game is about, so that reading them is worth practising.
inline bool canBeRead(const Game& game) {
    return game.hidesPieces(game.blankStart());
}

/// A game followed from one seat, which stops now and then to ask what a hidden piece is, or what the seat should
/// play. A piece that has been asked about stays face up, and the odds of the others allow for it.
class Reading {
public:
    /// What came of naming a piece.
    struct Answer {
        Kind named = kHiddenKind;
        Kind truth = kHiddenKind;
        /// What could be worked out before.
        Deduction deduction;

        double chance() const;
        /// Its chance as a share of the likeliest kind's, so that luck has no part in it.
        double merit() const { return chance() / deduction.odds.front().second; }
        bool isSound() const { return merit() >= 0.7; }
    };

    /// Follows the main line. `people` is as in Observation.
    Reading(const Match& match, Seat seat, std::vector<Seat> people);

    const Game& game() const { return game_; }
    const Observation& known() const { return known_; }
    /// The game has no more moves, or the seat is out of it.
    bool isOver() const { return known_.history.size() == moves_.size() || !known_.snapshot.isActive(known_.seat); }
    /// The piece that is to be named now, if any.
    const std::optional<Deduction>& asked() const { return asked_; }
    bool asksForMove() const { return asksForMove_; }
    std::optional<Reason> objection(const Move& move) const { return referee_.objection(move); }
    /// Requires that it is not over.
    const Move& nextMove() const { return moves_[known_.history.size()]; }

    /// Plays that move, and passes over any question.
    void advance();
    /// Requires a piece that is asked about.
    Answer name(Kind kind);
    /// What would have come of a legal move. It is not played, but a piece that it attacks is turned face up.
    Ply tryMove(const Move& move);

private:
    void observe();
    void findQuestion();

    const Game& game_;
    Referee referee_;
    std::vector<Move> moves_;
    Observation known_;
    std::set<PieceId> faceUp_;
    std::optional<Deduction> asked_;
    bool asksForMove_ = false;
    int questions_ = 0;
    std::size_t lastAskedAt_ = 0;
};

} // namespace zhanqi
