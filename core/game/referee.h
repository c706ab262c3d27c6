#pragma once

#include "core/game/game.h"

#include <span>

namespace zhanqi {

/// Holds the true position along one line of play, and tells each viewpoint what it may know.
class Referee {
public:
    /// Throws Refusal if the start or one of the moves is illegal.
    Referee(const Game& game, const Start& start, std::span<const Move> moves = {});

    /// From a position of Game::sketch.
    static Referee ofSketch(const Game& game, const std::string& rules, const std::vector<SeenPiece>& pieces);

    /// Throws Refusal, and then changes nothing.
    const Ply& play(const Move& move);
    /// Takes back every move after the first `plies`.
    void rewind(std::size_t plies);

    Seat turn() const { return position_->turn(); }
    Seat actor() const { return position_->actor(); }
    bool isOver() const { return turn() == kNoSeat; }
    std::vector<Move> legalMoves() const { return position_->legalMoves(); }
    std::optional<Reason> objection(const Move& move) const { return position_->objection(move); }
    const std::vector<Ply>& history() const { return history_; }
    Snapshot snapshot(Viewpoint viewpoint) const;
    /// At the start, and after each move so far.
    std::vector<Snapshot> snapshots(Viewpoint viewpoint) const;
    Observation observe(Seat seat) const;

private:
    Referee(Options options, std::unique_ptr<const Position> initial);

    Options options_;
    std::unique_ptr<const Position> initial_;
    std::unique_ptr<Position> position_;
    std::vector<Ply> history_;
};

} // namespace zhanqi
